"""The table of routes under /api. The server and the pocket edition both answer from it."""

from collections.abc import Callable

from msgspec import Struct

from referee.desk.api import backups, downloads, judge, planning, race, room, standby
from referee.desk.api.exchange import Reply, Request


class Route(Struct, frozen=True):
    handler: Callable[[Request], Reply]
    referee_only: bool = True

    def answer(self, request: Request) -> Reply:
        if self.referee_only:
            request.require_referee()
        return self.handler(request)


ROUTES = {
    ("POST", "commands"): Route(race.command, referee_only=False),
    ("GET", "view"): Route(race.view, referee_only=False),
    ("GET", "code"): Route(race.code, referee_only=False),
    ("GET", "lesson"): Route(room.lesson, referee_only=False),
    ("POST", "point"): Route(room.point),
    ("POST", "claim"): Route(judge.claim, referee_only=False),
    ("POST", "guess"): Route(room.guess, referee_only=False),
    ("POST", "recount"): Route(room.recount, referee_only=False),
    ("GET", "guesses"): Route(room.tally, referee_only=False),
    ("GET", "event"): Route(planning.event),
    ("GET", "schedule"): Route(planning.schedule),
    ("POST", "list"): Route(planning.sign_up_list),
    ("GET", "plans"): Route(planning.plans),
    ("GET", "proposal"): Route(planning.proposal),
    ("POST", "outlook"): Route(planning.late_outlook),
    ("POST", "print"): Route(downloads.print_kit),
    ("POST", "preview"): Route(downloads.preview),
    ("GET", "export"): Route(downloads.export),
    ("GET", "backup"): Route(downloads.backup),
    ("GET", "backups"): Route(backups.listed),
    ("POST", "restore"): Route(backups.restore),
    ("GET", "standby"): Route(standby.follow),
    ("POST", "standby"): Route(standby.take_back),
}
