"""The title and start, the check-in with its gaps, a break, and sharing the results."""

from referee.catalogue import say
from tests.screens.hall import PHONE, TABLETS, at_sizes, sees, tap, visit


def occasion(hall, name):
    """Yields a name and a page that is ready to be looked at."""

    def words(key, **values):
        return say(hall.language, key, **values)

    def at(screen, key, **values):
        sees(tablet, words(key, **values))
        return at_sizes(f"occasion-{screen}", tablet, (TABLETS[0], PHONE))

    server = hall.server
    server.send("configure", title=name, starts_at="2031-05-17T14:00")
    server.send("add_people", people=[{"name": name}] * 9)
    teams = [{"members": [1, 2, 3]}, {"members": [4, 5, 6]}]
    server.send("form_teams", teams=teams, heats=[[0, 1]], races=2)
    server.send("check_in", people=[1, 2, 4, 5, 7], here=True)
    tablet = hall.tablet()
    visit(tablet, "people")
    yield from at("check-in", "check_in.again")
    visit(tablet, "teams")
    yield from at("gaps", "gaps.missing")
    visit(tablet, "schedule")
    yield from at("schedule", "occasion")
    tap(tablet, words("occasion"))
    yield from at("start", "occasion.begins")
    for fixture in (1, 2):
        server.send("start_fixture", fixture=fixture)
        server.send("win", worm="red", by_decision=True)
        if fixture == 1:
            yield from at("break", "occasion.break_for")
    tap(tablet, words("close"))
    visit(tablet, "records")
    tap(tablet, words("share"))
    yield from at("share", "share.picture")
