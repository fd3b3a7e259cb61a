"""What people do in a day, each with how often. A new command gets a step here."""

from itertools import count

from tests.day.whole.model import Notebook, seated, without
from tests.day.whole.play import ANY

STEPS = {}
_serial = count()


def step(weight):
    return lambda act: STEPS.setdefault(act, weight) and act


def new_name(kind="Guest"):
    return f"{kind}{next(_serial)}x"


def spare(play):
    return [person["id"] for person in play.day["people"] if not person["placed"]]


def some_hat(play):
    team = play.some(play.rosters)
    return team, play.some(play.rosters.get(team, ()))


def formations(play, people, teams):
    pool = iter([*play.chance.sample(people, len(people)), *[0] * 99])
    setter = play.chance.random() < 0.3
    return [
        {"members": [next(pool) for _ in range(4)], "setter": next(pool) if setter else None}
        for _ in range(teams)
    ]


@step(2)
def add_people(play, n=4):
    names = [new_name() for _ in range(n)]
    people = [{"name": name} for name in names]
    play.send("add_people", must=True, people=people, note=lambda _: play.note_people(*names))


@step(1)
def sign_up(play):
    name = new_name("Phone")
    play.send("configure", must=True, signup_open=True)

    def note(_):
        play.notes.unapproved.update(play.note_people(name))

    play.send("sign_up", play.desk.key_of("signup"), must=True, name=name, note=note)


@step(1)
def edit_or_approve(play):
    person, name, notes = play.some(play.notes.names), new_name(), play.notes
    if play.chance.random() < 0.5:
        play.send("approve_names", people=[person], note=lambda _: notes.unapproved.discard(person))
        return

    def note(_):
        notes.names[person] = name
        notes.unapproved.discard(person)

    play.send(
        "edit_person", must=bool(notes.names), person=person, details={"name": name}, note=note
    )


@step(3)
def remove_person(play):
    person, many = play.some(play.notes.names), len(play.notes.names) > 1
    short = any(person in hats.values() and len(hats) < 4 for hats in play.rosters.values())
    play.send(
        "remove_people",
        must=many,
        people=[person],
        rosters=ANY if short else lambda old: without(old, person),
        note=lambda _: play.notes.names.pop(person),
    )


@step(3)
def place_person(play):
    (team, hat), person = some_hat(play), play.some(play.notes.names)
    short = any(person in hats.values() and len(hats) < 4 for hats in play.rosters.values())
    expected = (
        ANY if short or team not in play.rosters else lambda old: seated(old, team, hat, person)
    )
    if (how := play.chance.random()) < 0.5:
        no_show = play.rosters.get(team, {}).get(hat) if how < 0.15 else None
        play.send(
            "place_person",
            person=person,
            team=team,
            hat=hat,
            remove_wearer=bool(no_show),
            rosters=expected,
            note=lambda _: no_show in (None, 0, person) or play.notes.names.pop(no_show),
        )
    elif play.send("place_person", person=person, team=team, rosters=ANY):
        assert person in play.rosters.get(team, {0: person}).values()


@step(1)
def close_up(play):
    team, hat = some_hat(play)
    if len(hats := play.rosters.get(team, ())) > 3:
        kept = {other: person for other, person in hats.items() if other != hat}
        play.send("close_up", team=team, hat=hat, rosters=lambda old: old | {team: kept})


@step(1)
def swap_places(play):
    (team, hat), (other, its) = some_hat(play), some_hat(play)

    def swapped(old):
        new = old | {team: old[team] | {hat: old[other][its]}}
        return new | {other: new[other] | {its: old[team][hat]}}

    if play.rosters:
        first, second = {"team": team, "hat": hat}, {"team": other, "hat": its}
        play.send("swap_places", first=first, second=second, rosters=swapped)


@step(0.6)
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
        notes.plan, notes.winners_go_on = next(_serial) + 1, len(fields.get("heats", ())) > 1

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

    before, numbered = started(), numbers()
    if play.send(kind, **fields):
        assert [each for each in before if each not in started()] == []
        assert numbered.items() <= numbers().items()


@step(1)
def add_teams(play):
    teams = formations(play, spare(play), play.chance.randint(1, 2))
    if len(play.schedule["standings"]) < 10:
        changing_the_schedule(play, "add_teams", must=bool(play.notes.plan), teams=teams)


@step(2)
def mark_away(play):
    team = play.some(play.away if play.chance.random() < 0.5 else play.rosters)
    planned = play.notes.plan and str(team) in play.day["board"]["teams"]
    changing_the_schedule(play, "mark_away", must=planned, team=team, away=team not in play.away)


@step(3)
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


@step(8)
def last_chance(play):
    if len(beaten := play.day["beaten"]) > 1:

        def note(_):
            play.notes.winners_go_on = False

        changing_the_schedule(play, "last_chance", must=True, teams=beaten[:3], note=note)


@step(14)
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


@step(1.5)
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


TWO = [{"colour": "red"}, {"colour": "green"}]


@step(1.5)
def rematch(play):
    def note(view):
        play.note_leavers()
        fixtures = play.desk.json("GET", "/api/schedule")["fixtures"]
        fixture = next((f["id"] for f in fixtures if f["race"] == view["race"]), None)
        play.schedule["fixtures"] = fixtures
        play.note_start(view, fixture)

    play.send("rematch", rosters=ANY, note=note)


@step(1.5)
def practise(play):
    if (play.view["race"] or 0) < 0:
        play.send("end_practice", must=True, rosters=ANY, note=play.note_leavers)
    else:
        play.send("practise", rosters=None if play.notes.plan else ANY)


@step(3)
def follow_or_move(play):
    options = [
        ("follow", {"race": play.some(play.notes.runs)}),
        ("move_race", {"track": 3 - play.track}),
    ]
    kind, fields = play.chance.choice(options)
    play.send(kind, rosters=ANY, note=play.note_leavers, **fields)


@step(1.5)
def cancel_or_discard(play):
    race, runs = play.view["race"], play.notes.runs
    if play.chance.random() < 0.5:
        must = play.goes_on(play.view) and race > 0
        play.send("cancel_race", must=must, note=lambda _: setattr(runs[race], "cancelled", True))
    elif race in runs and not any(race in run.qualified for run in runs.values()):
        play.send("discard_race", rosters=ANY, note=lambda _: (runs.pop(race), play.note_leavers()))


@step(12)
def win(play):
    view = play.view
    if play.goes_on(view) and view["game"] == "wuermeln":
        worm = play.some(w for w, each in view["worms"].items() if "withdrawn" not in each)
        play.send("win", must=view["format"] != "board", worm=worm, by_decision=True)


@step(3)
def change_a_result(play):
    race = play.some(n for n, run in play.notes.runs.items() if run.winner)
    if race in play.notes.runs and play.desk.view(race=race)["winner"]:
        view = play.send("undo", must=True, race=race, rosters=ANY)
        if play.chance.random() < 0.8:
            play.send("win", race=race, worm=play.some(view["teams"]), by_decision=True)


@step(4)
def undo(play):
    play.send("undo", must=bool(play.view.get("undo")), rosters=ANY, note=play.note_leavers)


@step(8)
def bid_from_a_phone(play):
    view = play.view
    if not (play.goes_on(view) and "bid" in view["may"] and view["game"] == "wuermeln"):
        return
    worm = play.some(view["teams"])
    key = play.desk.key_of("team", view["teams"][worm]["id"])
    phone = play.desk.view(key)
    if answer := play.send("bid", key, worm=phone["yours"][0], face=play.some("567X")):
        (tablet, *_) = (each for each in play.tablets.values() if each["race"] == answer["race"])
        assert tablet["worms"][phone["yours"][0]]["ready"] or tablet["step"] != phone["step"]


@step(10)
def play_on(play):
    """Moves that change no roster. What they do is the rules' tests' to check."""
    view, some = play.view, play.some
    if not play.goes_on(view):
        return
    worm, face = some(view["teams"]), some("34567X")
    if view["game"] == "wurm_drin":
        play.send("bet", worm=worm, token="daisy", on=worm)
        play.send("roll")
        return
    if "reveal" not in view["may"] and "bid" in view["may"] and play.chance.random() < 0.7:
        for each in view["worms"]:
            play.send("bid", worm=each, face=some("34567X"))
    moves = {
        "dice": {"faces": ["3", "4"]},
        "reveal": {},
        "gate": {"pivot": "left", "degrees": 30},
        "next_turn": {},
        "correct": {"worm": worm, "face": face},
        "short": {"worm": worm, "moved": 1},
        "amend": {"turn": 1, "worm": worm, "face": face},
        "head": {"worm": worm, "hat": 2},
        "progress": {"worm": worm, "ground": 9},
        "close": {},
        "reopen": {},
        "last_turn": {},
        "paper": {"turns": [{"bids": dict.fromkeys(view["worms"], "5")}]},
    }
    for name in ("dice", "reveal", "choose", "gate"):
        if name in play.view["may"]:
            play.send(name, **moves.get(name, {"number": some(play.view["free"])}))
    for name in play.chance.sample(sorted(moves), 4):
        play.send(name, **moves[name])


@step(7)
def change_people_in_the_race(play):
    view, chance = play.view, play.chance
    if not (play.goes_on(view) and view.get("format") == "live") or play.is_old(view):
        return
    worm = play.some(view["worms"])
    team, line = view["teams"][worm]["id"], view["worms"][worm]["line"]
    hat, person, name = play.some(line), play.some(play.notes.names), new_name("Racer")
    plain = len(line) > 3 and not {"withdrawn", "setter"} & view["worms"][worm].keys()
    kept = {other: wearer for other, wearer in play.rosters[team].items() if other != hat}
    short = any(person in hats.values() and len(hats) < 4 for hats in play.rosters.values())
    kind, fields = chance.choice(
        [
            ("leave", {"hat": hat, "must": plain, "rosters": lambda old: old | {team: kept}}),
            ("arrive", {"name": name, "rosters": ANY, "note": lambda _: play.note_people(name)}),
            ("arrive", {"person": person, "rosters": ANY}),
            (
                "substitute",
                {
                    "hat": hat,
                    "person": person,
                    "rosters": ANY if short else lambda old: seated(old, team, hat, person),
                },
            ),
            ("show_of_hands", {"nominee": hat, "voters": line}),
            ("withdraw", {}),
        ][: 6 if chance.random() < 0.3 else 5]
    )
    if kind == "show_of_hands" and len(line) < 3:
        return
    if play.send(kind, worm=worm, **fields) and kind == "arrive":
        names = play.view["teams"][worm]["names"].values()
        assert fields.get("name", play.notes.names.get(person)) in names


@step(1)
def vote(play):
    if play.view.get("format") == "live":
        play.send("vote", worm=play.some(play.view["worms"]), voter=1, nominee=2)


@step(2)
def arrange_the_hall(play):
    team = play.some(play.rosters)
    kind, fields = play.chance.choice(
        [
            ("show", {"screen": play.some(["race", "standings", "bracket", "next", "podium"])}),
            ("teach", {"scene": play.chance.randrange(20), "playing": play.some([True, False])}),
            ("configure", {"guessing": play.some([True, False])}),
            ("set_course", {"hold": "elbows"}),
            ("configure", {"courses": play.some([1, 2]), "assistants": True}),
            ("reissue", {"role": "team", "number": team}),
            ("rename", {"team": team, "name": new_name("Team")}),
            ("name_competition", {"competition": 1, "name": new_name("Cup")}),
        ]
    )
    play.send(kind, **fields)


@step(0.3)
def erase_names(play):
    def nameless(old):
        return {team: dict.fromkeys(hats) for team, hats in old.items()}

    play.send("erase_names", must=True, rosters=nameless, note=lambda _: play.notes.names.clear())
    add_people(play, 20)


def new_event(play):
    def note(_):
        play.notes = Notebook()

    play.send("new_event", must=True, end_races=True, rosters=ANY, note=note)


@step(5)
def change_ones_mind(play):
    changes = [add_people, remove_person, close_up, swap_places, form_teams, add_teams, mark_away]
    changes += [edit_fixture, start_fixture, start_side_game, cancel_or_discard]
    play.and_back(play.some(changes), "revert")


@step(3)
def slip_of_the_thumb(play):
    play.and_back(play.some([change_people_in_the_race, win]), "undo")


@step(6)
def other_course(play):
    play.track = 3 - play.track


@step(1.5)
def restart(play):
    play.restart()
