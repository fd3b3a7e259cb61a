"""The list of backups, and going back to one."""

from referee.desk import parsing, restoring
from referee.desk.api.exchange import Reply, Request, as_json
from referee.store import saved


def listed(request: Request) -> Reply:
    return as_json(restoring.backup_list(request.desk.ledger.file.path))


def restore(request: Request) -> Reply:
    """A browser repeats a request whose connection broke, so one with an `id` acts only once."""
    desk, name, given = request.desk, request.query.get("backup"), request.query.get("id", "")
    if given:
        parsing.convert({"id": given, "type": "restore"}, parsing.Envelope)
    if not desk.has_saved(request.holder, given):
        event = desk.ledger.file.path
        source = saved.named(event, name) if name else request.body(saved.MAX_UPLOAD)
        wanted = request.host.run(saved.read_offered, source)
        # The first try may have ended while this one was being read.
        if not desk.has_saved(request.holder, given):
            restoring.restore(desk, request.holder, wanted, given)
    return Reply(desk.views.of(request.holder, None))
