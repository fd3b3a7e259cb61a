"""Teams are formed, and their schedule is changed."""

from collections import Counter
from itertools import count

from tests.day.whole.play import ANY
from tests.day.whole.steps.people import spare

_plans = count(1)


def formations(play, people, teams):
    pool = iter([*play.chance.sample(people, len(people)), *[0] * 99])
    setter = play.chance.random() < 0.3
    return [
        {"members": [next(pool) for _ in range(4)], "setter": next(pool) if setter else None}
        for _ in range(teams)
    ]


def form_teams(play):
    notes, chance = play.notes, play.chance
    fields = chance.choice(
        [
            {"heats": [[0, 1, 2]], "races": 2},
            {"heats": [[0, 1, 2], [3, 4, 5]]},
            {"heats": [[0, 1, 2], [3, 4], [5, 6]]},
            {"races_each": chance.randint(1, 2)},
            {"races_each": chance.randint(1, 2), "final": False},
        ]
    )
    teams = formations(
        play, [*notes.names], sum(map(len, fields.get("heats", ()))) or chance.choice([6, 7, 8])
    )

    def note(_):
        notes.plan, notes.knockout = next(_plans), len(fields.get("heats", ())) > 1
        notes.due = fields.get("races_each") or fields.get("races", 1)
        notes.winners_go_on, notes.late, notes.deciders, notes.shared = True, set(), [], set()

    idle = all((view["race"] or 0) >= 0 for view in play.tablets.values())
    if play.send("form_teams", must=idle, teams=teams, rosters=ANY, note=note, **fields):
        planned = (play.day["teams"][number] for number in play.day["board"]["teams"])
        made = [[m["id"] or 0 for m in team["members"][:4]] for team in planned]
        assert sorted(made) == sorted(team["members"] for team in teams)


def changing_the_schedule(play, kind, **fields):
    def started():
        return [
            (f["id"], f["teams"], f["race"], f["winner"])
            for f in play.schedule["fixtures"]
            if f["race"]
        ]

    def numbers():
        return {
            n: team["number"] for n, team in play.day["board"]["teams"].items() if team["number"]
        }

    def waiting():
        return {f["id"]: Counter(f["teams"]) for f in play.schedule["fixtures"] if not f["race"]}

    before, numbered, line_ups = started(), numbers(), waiting()
    if play.send(kind, **fields):
        assert [each for each in before if each not in started()] == []
        assert numbered.items() <= numbers().items()
        # A team that goes or comes back takes no result from those who ran.
        if kind != "mark_away":
            now = waiting()
            changed = {n for n, teams in line_ups.items() if now.get(n) != teams}
            for run in play.notes.runs.values():
                run.other_teams |= run.plan == play.notes.plan and run.fixture in changed


def add_teams(play):
    teams = formations(play, spare(play), play.chance.randint(1, 2))
    known = {row["team"] for row in play.schedule["standings"]}
    # One team alone needs a beaten one to race against.
    must = bool(play.notes.plan) and (len(teams) > 1 or not play.notes.knockout)

    def note(_):
        _note_late(play, {*map(int, play.desk.day()["board"]["teams"])} - known)

    if len(known) < 10:
        changing_the_schedule(play, "add_teams", must=must, teams=teams, note=note)


def _note_late(play, teams):
    first_round = (f for f in play.schedule["fixtures"] if f["stage"] in ("league", "series"))
    waiting = [f for f in first_round if not f["race"] and len(f["teams"]) > 1]
    if all({*f["teams"]} <= {*f["guests"], *play.notes.late} for f in waiting):
        play.notes.late |= teams


def mark_away(play):
    team = play.some(play.away if play.chance.random() < 0.5 else play.rosters)
    planned = play.notes.plan and str(team) in play.day["board"]["teams"]
    before = {row["team"]: row for row in play.schedule["standings"]}
    away = team not in play.away

    def note(_):
        if not away and before[team]["races"] < play.notes.due:
            _note_late(play, {team})

    changing_the_schedule(play, "mark_away", must=planned, team=team, away=away, note=note)
    if planned and away and team in before:
        place = next(row["place"] for row in play.schedule["standings"] if row["team"] == team)
        assert play.notes.knockout or place >= before[team]["place"], "going home paid"


def edit_fixture(play):
    chance, board = play.chance, play.day["board"]
    ids = [each["id"] for each in board["fixtures"] if each["stage"] != "decider"]
    pool = play.day["beaten"] if chance.random() < 0.6 else [int(n) for n in board["teams"]]
    teams, final = chance.sample(pool, min(len(pool), 3)), play.schedule["fixtures"][-1:]
    kind, fields = chance.choice(
        [
            ("edit_fixture", {"teams": teams}),
            ("edit_fixture", {"fixture": play.some(ids), "teams": chance.choice([teams, []])}),
            ("edit_fixture", {"fixture": play.some(ids), "before": play.some(ids)}),
            *(
                ("edit_fixture", {"fixture": f["id"], "teams": f["teams"] + board["fillers"]})
                for f in final
                if f["stage"] == "final"
            ),
            ("series", {"races": chance.randint(1, 3)}),
        ]
    )

    def note(_):
        notes = play.notes
        notes.winners_go_on &= kind == "series" or "before" in fields
        if kind == "series":
            notes.due = fields["races"]
        elif "teams" in fields and not notes.knockout:
            _note_due(play)

    changing_the_schedule(play, kind, note=note, **fields)


def _note_due(play):
    """A race more or less by hand changes what is due only if it does for every team."""
    before, now = (
        [f["teams"] for f in schedule["fixtures"] if f["stage"] in ("league", "series")]
        for schedule in (play.schedule, play.desk.json("GET", "/api/schedule"))
    )
    planned = Counter(team for teams in now for team in teams)
    present = [row["team"] for row in play.schedule["standings"] if not row["away"]]
    if len(now) > len(before) and all(planned[team] > play.notes.due for team in present):
        play.notes.due += 1
    elif len(now) < len(before):
        play.notes.due = max(1, min(play.notes.due, max(planned.values(), default=0)))


def settle_a_tie(play):
    level, known = {*play.schedule["level"]}, {f["id"] for f in play.schedule["fixtures"]}

    def note_races(_):
        fixtures = play.desk.json("GET", "/api/schedule")["fixtures"]
        if level:
            play.notes.deciders.append((level, {f["id"] for f in fixtures} - known))

    if play.chance.random() < 0.3:
        play.send(
            "share_title", must=bool(level), note=lambda _: setattr(play.notes, "shared", level)
        )
    else:
        changing_the_schedule(play, "deciding_race", must=bool(level - play.away), note=note_races)


def last_chance(play):
    if play.notes.knockout and len(beaten := play.day["beaten"]) > 1:

        def note(_):
            play.notes.winners_go_on = False

        changing_the_schedule(play, "last_chance", must=True, teams=beaten[:3], note=note)
