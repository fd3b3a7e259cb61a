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
        if len(fixtures) > len(play.schedule["fixtures"]):
            play.notes.due = sum(f["stage"] == "series" for f in fixtures)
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
        _won(play, view["race"])


def _won(play, race):
    """A scheduled race is first brought to steps that the notebook knows."""
    run, view = play.notes.runs.get(race), play.desk.view(race=race)
    teams = {worm: team["id"] for worm, team in view["teams"].items()}
    running = [worm for worm, each in view["worms"].items() if "withdrawn" not in each]
    worm, steps = play.some(running), _ending(play, race, running) if run and run.fixture else {}

    def note(_):
        if run:
            run.winner, run.steps = teams[worm], {teams[each]: steps[each] for each in steps}
            run.withdrawn = {teams[each] for each in teams if each not in running}

    must = view["format"] != "board"
    play.send("win", race=race, must=must, worm=worm, by_decision=True, note=note)


def _ending(play, race, running):
    """Few different numbers, so that teams are often level."""

    def send(kind, **fields):
        return play.desk.send(kind, race=race, **fields)

    view = play.desk.view(race=race)
    view = send("choose", number=view["free"][0]) if "choose" in view["may"] else view
    view = send("next_turn") if view["phase"] == "moving" else view
    most = play.some([0, 0, 1, 3])
    steps = {worm: worm_view["ground"] for worm, worm_view in view["worms"].items()}
    for worm in running:
        steps[worm] = 5 * play.chance.randint(0, most)
        send("progress", worm=worm, ground=steps[worm])
    if most and not view["blocked"]:
        bids = {worm: play.some([3, 4, 5, 6]) for worm in running}
        for worm, face in bids.items():
            send("bid", worm=worm, face=str(face))
        send("reveal")
        steps |= {w: steps[w] + n for w, n in bids.items() if [*bids.values()].count(n) == 1}
    return steps


def change_a_result(play):
    race = play.some(n for n, run in play.notes.runs.items() if run.winner)
    if race in play.notes.runs and play.desk.view(race=race)["winner"]:

        def note(_):
            play.notes.runs[race].winner = None

        play.send("undo", must=True, race=race, rosters=ANY, note=note)
        if play.chance.random() < 0.8:
            _won(play, race)


def run_the_schedule(play):
    """To its end, so that finals, lots and ties come up."""
    for fixture in play.schedule["fixtures"]:
        if (
            fixture["race"]
            and not fixture["winner"]
            and play.desk.view(race=fixture["race"])["may"]
        ):
            _won(play, fixture["race"])
    for _ in range(play.chance.randint(1, 8)):
        start_fixture(play)
        win(play)
