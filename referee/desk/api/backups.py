"""The list of backups, and going back to one."""

from referee.desk import restoring
from referee.desk.api.exchange import Reply, Request, as_json
from referee.store import saved


def listed(request: Request) -> Reply:
    return as_json(restoring.backup_list(request.desk.ledger.file.path))


def restore(request: Request) -> Reply:
    desk, name = request.desk, request.query.get("backup")
    source = saved.named(desk.ledger.file.path, name) if name else request.body(saved.MAX_UPLOAD)
    wanted = request.host.run(saved.read_offered, source)
    restoring.restore(desk, request.holder, wanted)
    return Reply(desk.views.of(request.holder, None))
