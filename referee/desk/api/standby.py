"""A tablet's standby copy: following the event, and bringing it back after an outage."""

from functools import partial
from itertools import count

from msgspec import Struct

from referee.desk import parsing
from referee.desk.api.backups import without_foreign_keys
from referee.desk.api.exchange import Reply, Request
from referee.desk.bringing_back import Version, bring_back
from referee.store import saved
from referee.store.standby import Mark


class _Choice(Struct, frozen=True):
    use: Version | None


def follow(request: Request) -> Reply:
    since = request.query.get("since")
    return _update(request, Mark.parse(since) if since else None)


def take_back(request: Request) -> Reply:
    """Answers with a whole copy, so that the tablet is ready for the next outage at once."""
    since = Mark.parse(request.query.get("since", ""))
    choice = parsing.convert({"use": request.query.get("use") or None}, _Choice)
    carried_on = request.host.run(saved.read_offered, request.body(saved.MAX_UPLOAD))
    carried_on = without_foreign_keys(carried_on, request.desk.ledger.day)
    request.host.write(
        partial(bring_back, request.desk, request.holder, carried_on, since, choice.use)
    )
    return _update(request, None)


def _update(request: Request, held: Mark | None) -> Reply:
    mark, whole, lines = request.desk.standby.update(held)
    if not whole:
        return Reply(b"".join(lines), "application/gzip", {"Mark": str(mark)})
    with request.host.pacing() as paced:
        body = b"".join(line for _, line in zip(paced(count()), lines, strict=False))
    return Reply(body, "application/gzip", {"Mark": str(mark), "Whole": "1"})
