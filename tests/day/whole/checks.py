"""What must hold after every step of a day."""

import json
from collections import Counter

from referee.reports import exports
from tests.day.whole.results import ranks_follow_the_rules


def rosters(play):
    """Each team's people, from every screen that shows them as they are now. All must agree."""
    ids = {name: person for person, name in play.notes.names.items()} | {None: None, "": None}
    teams = play.day["teams"].items()
    found = {int(n): {m["hat"]: ids[m["name"]] for m in team["members"]} for n, team in teams}
    for view in play.tablets.values():
        if view["game"] == "wuermeln" and play.goes_on(view) and not play.is_old(view):
            for colour, worm in view["worms"].items():
                team, hats = view["teams"][colour], {*worm["line"], worm.get("setter")} - {None}
                assert {*map(int, team["names"])} <= hats
                wearers = {hat: ids[team["names"].get(str(hat))] for hat in hats}
                assert worm["holder"] in (hats or {None})
                assert found.setdefault(team["id"], wearers) == wearers
    return found


def people_have_one_place(play):
    assert {person["id"]: person["name"] for person in play.day["people"]} == play.notes.names
    places = [(n, team, hat) for team, hats in play.rosters.items() for hat, n in hats.items() if n]
    assert len({person for person, *_ in places}) == len(places)
    people = {person["id"]: person for person in play.day["people"]}
    assert all(people[person]["placed"] for person, *_ in places)
    for person, team, hat in play.chance.sample(places, min(3, len(places))):
        view = play.desk.view(people[person]["key"])
        assert (view["me"]["team"], view["me"]["hat"]) == (team, hat)
        _own_page_agrees(play, view)


def _own_page_agrees(play, view):
    me, notes = view["me"], play.notes
    team = play.desk.view(play.desk.key_of("team", me["team"]))
    differences = {field for field in view | team if view.get(field) != team.get(field)}
    assert differences <= {"role", "me", "may", "notice"}
    for person in notes.unapproved & notes.names.keys():
        assert json.dumps(notes.names[person]) not in json.dumps(team)
    assert all(notes.may_count(result["race"]) for result in me["results"])
    if "agenda" not in view:
        assert me["colour"] in view["yours"]
        assert not view["winner"]
        return
    agenda = view["agenda"]
    assert {wearer["hat"] for wearer in agenda["line"]} == play.rosters[me["team"]].keys()
    if agenda["race"]:
        waiting = (f for f in play.schedule["fixtures"] if not f["race"] and not f["winner"])
        fixture = next(f for f in waiting if me["team"] in f["teams"])
        assert agenda["race"]["fixture"] == fixture["id"]
        assert fixture["colours"].get(me["colour"]) == me["team"]


def phones_are_where_their_tablet_is(play):
    live = [view for view in play.tablets.values() if play.goes_on(view)]
    refereed = {team["id"]: view for view in live for team in view["teams"].values()}
    for team in {*refereed, *play.rosters}:
        phone = play.desk.view(play.desk.key_of("team", team))
        if team in refereed:
            assert phone["race"] in [view["race"] for view in live]
            assert "notice" not in phone
        elif phone["race"] and not phone["winner"]:
            assert phone["notice"], "a phone plays on in a race that nobody referees"


def projectors_agree(play):
    for track, tablet in play.tablets.items():
        projector = play.desk.view(play.desk.key_of("watch", track))
        for field in ("race", "step", "winner", "notice", "pad"):
            assert projector.get(field) == tablet.get(field)
        for person in play.notes.unapproved & play.notes.names.keys():
            assert play.notes.names[person] not in json.dumps(projector)


def results_add_up(play):
    notes, exported = play.notes, json.loads(exports.export(play.desk.ledger, "json"))
    races = {race["race"]: race for race in exported["races"]}
    assert races.keys() == notes.runs.keys()
    assert len({race["title"] for race in races.values() if not race.get("void")}) == sum(
        not race.get("void") for race in races.values()
    )
    counting = [number for number, race in races.items() if not race.get("void")]
    for number, race in races.items():
        run, teams = notes.runs[number], {worm: t["team"] for worm, t in race["teams"].items()}
        assert notes.may_count(number) if number in counting else not notes.must_count(number)
        assert {*teams.values()} == run.teams
        assert teams.get(race["winner"]) == (run.winner if number in counting else None)
    listed = {race["id"]: race["winner"] for race in play.day["races"]}
    assert listed == {number: races[number]["winner"] for number in listed}
    fixtures = [(run.plan, run.fixture) for n in counting if (run := notes.runs[n]).fixture]
    assert len({*fixtures}) == len(fixtures)
    if notes.plan:
        own = [n for n in counting if notes.runs[n].plan == notes.plan]
        assert sorted(f["race"] for f in play.schedule["fixtures"] if f["race"]) == own
    side_games = Counter(run.winner for n in counting if not (run := notes.runs[n]).fixture)
    styles = {each["competition"]: each["style"] for each in play.day["competitions"]}
    wins = Counter()
    for competition in exported["competitions"]:
        if styles.get(competition["id"]) == "rematches":
            wins.update({row["team"]: row["wins"] for row in competition["standings"]})
    del side_games[None]
    assert +wins == side_games


def the_schedule_can_go_on(play):
    fixtures, away = play.schedule["fixtures"], play.away
    for fixture in fixtures:
        teams = [team for team in fixture["teams"] if team]
        assert len({*teams}) == len(teams)
        assert len(fixture["teams"]) <= 5
        assert fixture["race"] or fixture["winner"] or away.isdisjoint(teams)
    running = [f for f in fixtures if f["race"] and not f["winner"]]
    waiting = [f for f in fixtures if not f["race"] and len(f["teams"]) > 1]
    assert play.day["ready"] or running or not waiting, "races wait, and none can start"


CHECKS = (
    people_have_one_place,
    phones_are_where_their_tablet_is,
    projectors_agree,
    results_add_up,
    ranks_follow_the_rules,
    the_schedule_can_go_on,
)
