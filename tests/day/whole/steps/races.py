"""Races are started, moved, ended and opened again."""

from tests.day.whole.play import ANY

TWO = [{"colour": "red"}, {"colour": "green"}]


def start_fixture(play):
    if play.day["ready"] and (not play.goes_on(play.view) or play.chance.random() < 0.1):
        fixture = play.some(play.day["ready"][:2])
        practising = any((view["race"] or 0) < 0 for view in play.tablets.values())

        def note(view):
            play.note_leavers()
            play.note_start(view, fixture)

        play.send(
            "start_fixture",
            must=True,
            fixture=fixture,
            note=note,
            rosters=ANY if practising else None,
        )


def start_side_game(play):
    setup = play.chance.choice(
        [
            {"worms": [{"colour": "red", "size": 4, "setter": True}, {"colour": "blue"}]},
            {"format": "two_player"},
            {"format": "table", "extra_dice": "before", "dice": "real", "worms": TWO},
            {"format": "board", "worms": TWO},
            {"game": "wurm_drin", "players": 2},
        ]
    )

    def note(view):
        play.note_leavers()
        play.note_start(view)

    fields = {"game": "wuermeln", "same_players": play.chance.random() < 0.5} | setup
    play.send("start", must=True, rosters=ANY, note=note, **fields)


def rematch(play):
    def note(view):
        play.note_leavers()
        fixtures = play.desk.json("GET", "/api/schedule")["fixtures"]
        fixture = next((f["id"] for f in fixtures if f["race"] == view["race"]), None)
        play.schedule["fixtures"] = fixtures
        play.note_start(view, fixture)

    play.send("rematch", rosters=ANY, note=note)


def practise(play):
    if (play.view["race"] or 0) < 0:
        play.send("end_practice", must=True, rosters=ANY, note=play.note_leavers)
    else:
        play.send("practise", rosters=None if play.notes.plan else ANY)


def follow_or_move(play):
    options = [
        ("follow", {"race": play.some(play.notes.runs)}),
        ("move_race", {"track": 3 - play.track}),
    ]
    kind, fields = play.chance.choice(options)
    play.send(kind, rosters=ANY, note=play.note_leavers, **fields)


def cancel_or_discard(play):
    race, runs = play.view["race"], play.notes.runs
    if play.chance.random() < 0.5:
        must = play.goes_on(play.view) and race > 0
        play.send("cancel_race", must=must, note=lambda _: setattr(runs[race], "cancelled", True))
    elif race in runs and not any(race in run.qualified for run in runs.values()):
        play.send("discard_race", rosters=ANY, note=lambda _: (runs.pop(race), play.note_leavers()))


def win(play):
    view = play.view
    if play.goes_on(view) and view["game"] == "wuermeln":
        worm = play.some(w for w, each in view["worms"].items() if "withdrawn" not in each)
        play.send("win", must=view["format"] != "board", worm=worm, by_decision=True)


def change_a_result(play):
    race = play.some(n for n, run in play.notes.runs.items() if run.winner)
    if race in play.notes.runs and play.desk.view(race=race)["winner"]:
        view = play.send("undo", must=True, race=race, rosters=ANY)
        if play.chance.random() < 0.8:
            play.send("win", race=race, worm=play.some(view["teams"]), by_decision=True)
