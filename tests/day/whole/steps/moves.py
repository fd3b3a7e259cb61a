"""What happens within a race."""

from tests.day.whole.model import seated
from tests.day.whole.play import ANY
from tests.day.whole.steps.people import in_a_short_worm, new_name


def undo(play):
    race = play.view["race"]

    def note(_):
        play.note_leavers()
        if race in play.notes.runs:
            play.notes.runs[race].winner = None

    play.send("undo", must=bool(play.view.get("undo")), rosters=ANY, note=note)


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
    if "floor" in view and face in "345":
        play.send("hand_over", worm=worm, bot=worm not in view["bots"])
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


def change_people_in_the_race(play):
    view, chance = play.view, play.chance
    if not (play.goes_on(view) and view.get("format") == "live") or play.is_old(view):
        return
    worm = play.some(view["worms"])
    team, line = view["teams"][worm]["id"], view["worms"][worm]["line"]
    hat, person, name = play.some(line), play.some(play.notes.names), new_name("Racer")
    plain = len(line) > 3 and not {"withdrawn", "setter"} & view["worms"][worm].keys()
    kept = {other: wearer for other, wearer in play.rosters[team].items() if other != hat}
    short = in_a_short_worm(play, person)

    def note_arrival(_):
        play.notes.arrived_in |= dict.fromkeys(play.note_people(name), view["race"])

    kind, fields = chance.choice(
        [
            ("leave", {"hat": hat, "must": plain, "rosters": lambda old: old | {team: kept}}),
            ("arrive", {"name": name, "rosters": ANY, "note": note_arrival}),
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


def vote(play):
    if play.view.get("format") == "live":
        play.send("vote", worm=play.some(play.view["worms"]), voter=1, nominee=2)
