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
        ]
    )
    teams = formations(play, [*notes.names], sum(map(len, fields.get("heats", ()))) or 6)

    def note(_):
        notes.plan, notes.winners_go_on = next(_plans), len(fields.get("heats", ())) > 1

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
    if len(play.schedule["standings"]) < 10:
        changing_the_schedule(play, "add_teams", must=bool(play.notes.plan), teams=teams)


def mark_away(play):
    team = play.some(play.away if play.chance.random() < 0.5 else play.rosters)
    planned = play.notes.plan and str(team) in play.day["board"]["teams"]
    changing_the_schedule(play, "mark_away", must=planned, team=team, away=team not in play.away)


def edit_fixture(play):
    chance, board = play.chance, play.day["board"]
    ids = [each["id"] for each in board["fixtures"]]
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
            ),
            ("series", {"races": chance.randint(1, 3)}),
        ]
    )

    def note(_):
        play.notes.winners_go_on &= kind == "series" or "before" in fields

    changing_the_schedule(play, kind, note=note, **fields)


def last_chance(play):
    if len(beaten := play.day["beaten"]) > 1:

        def note(_):
            play.notes.winners_go_on = False

        changing_the_schedule(play, "last_chance", must=True, teams=beaten[:3], note=note)
