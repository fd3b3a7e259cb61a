"""A seeded walk through every command, with undo, repeats and restarts along the way."""

import json
from collections import Counter
from random import Random

from referee.day.keys import with_keys
from referee.desk.commands import TYPES
from referee.desk.views.cache import Views
from referee.games import GAMES
from referee.store.ledger import Ledger
from tests.faults.play import next_command
from tests.web.commands import TABLES, fields_for, start_for
from tests.web.local import Local

RESTORED = ("line", "holder", "barred", "segments")
THREE = [{"colour": colour, "setter": True} for colour in ("red", "blue", "green")]
FORMED = ("form_teams", {"teams": [{"members": [0, 0, 0]}] * 4, "heats": [[0, 1], [2, 3]]})
WON = ("win", {"worm": "red", "by_decision": True})
LEVEL = [
    ("form_teams", {"teams": [{"members": [0] * 3}] * 2, "heats": [[0, 1]], "races": 2}),
    *(("start_fixture", {"fixture": 1}), WON),
    *(("start_fixture", {"fixture": 2}), ("win", {"worm": "yellow", "by_decision": True})),
]
GAPS = [
    ("add_people", {"people": [{"name": "Ann"}] * 9}),
    (
        "form_teams",
        {"teams": [{"members": [1, 2, 3, 4]}, {"members": [5, 6, 7, 8]}], "heats": [[0, 1]]},
    ),
    ("check_in", {"people": [3, 4, 5, 6, 7, 8, 9], "here": True}),
]
# Where walks set out from. Chance alone would seldom come to these places.
PRELUDES = [
    [("start", {"game": "wuermeln", "worms": THREE, "extra_dice": "before", "dice": "real"})],
    [
        ("configure", {"signup_open": True}),
        ("add_people", {"people": [{"name": "Ann"}] * 9}),
        FORMED,
    ],
    [FORMED, ("start_fixture", {"fixture": 1}), WON, ("start_fixture", {"fixture": 2}), WON],
    [("start", {"game": "wurm_drin", "dice": "real"}), *[("roll", {"colour": "blue"})] * 11],
    # Twice, as a tie is settled in one of two ways.
    *[LEVEL] * 2,
    GAPS,
    *([("start", {"game": game})] for game in GAMES),
]
HARD_TO_HIT = {"dice", "vote", "show_of_hands", "sign_up", "swap_places", "last_chance", "pick"}
HARD_TO_HIT |= {"deciding_race", "share_title", "fill_gaps", "close_gaps"}


class Walk:
    def __init__(self, local, chance, accepted):
        self.local, self.chance = local, chance
        self.sent, self.accepted, self.steps = [], accepted, 0

    def step(self):
        view, luck = self.local.view(), self.chance.random()
        self.steps += 1
        if self.steps == 1:
            self.try_what_has_never_worked(HARD_TO_HIT, tries=200)
        elif self.steps % 130 == 0:
            self.some_of(None, "new_event", view)
        elif self.steps % 4 == 0:
            self.try_what_has_never_worked(TYPES - {"new_event"}, tries=4)
        elif luck < 0.02:
            before = self.everything_shown()
            self.local.restart()
            assert self.everything_shown() == before
        elif luck < 0.06 and self.sent:
            self.repeat(*self.chance.choice(self.sent))
        elif luck < 0.09 or not view["game"]:
            self.some_of(None, "start", view)
        elif luck < 0.45 and view["game"] == "wuermeln":
            command, sender = next_command(view, self.chance)
            self.send(view["game"], command, view["keys"].get(sender), view)
        else:
            game = self.chance.choice([None, view["game"], view["game"]])
            self.some_of(
                game, self.chance.choice(sorted(TABLES[game].keys() - {"new_event"})), view
            )
        self.replay_equals_live_state()

    def try_what_has_never_worked(self, names, tries):
        for game in (self.local.view()["game"], None):
            for name in TABLES[game]:
                if not self.accepted[game, name] and name in names:
                    self.some_of(game, name, self.local.view(), tries)

    def some_of(self, game, name, view, tries=6):
        for _ in range(tries):
            command = {"type": name, "race": view["race"], "step": view.get("step")}
            key = self.local.key_of("signup") if name == "sign_up" else None
            if self.send(game, command | self.fields(game, name), key, view):
                return

    def fields(self, game, name):
        chance, day = self.chance, self.local.ledger.day
        if name == "start":
            return start_for(chance.choice(list(GAMES)), chance)
        if name == "form_teams":
            people = iter([*day.people, *[0] * 40])
            heats = chance.choice([[[0, 1, 2]], [[0, 1], [2, 3]]])
            teams = [{"members": [next(people) for _ in range(3)]} for heat in heats for _ in heat]
            return {"teams": teams, "heats": heats}
        if name == "pair":
            digits, _ = self.local.served.desk.pairings.begin(str(chance.random()))
            return {"digits": digits, "role": "watch"}
        if name == "swap_places":
            first, second = (
                {"team": chance.randint(1, 5), "hat": chance.randint(1, 4)} for _ in "12"
            )
            return {"first": first, "second": chance.choice([second, {"person": 1}])}
        if name in ("add_teams", "edit_fixture") and chance.random() < 0.5:
            return {"teams": [{"members": [0] * 3}] if name == "add_teams" else [1, 2]}
        return fields_for(TABLES[game][name], chance)

    def send(self, game, command, key, view):
        ledger = self.local.ledger
        command["id"], before = str(self.chance.random()), (ledger.day, ledger.file.next_seq())
        past = view["race"] and ledger.running(view["race"]).timeline.past
        status, answer = self.local.attempt(command, key)
        if status != 200:
            assert status in (400, 403, 404, 409), (command, answer)
            assert (ledger.day, ledger.file.next_seq()) == before
            return False
        self.accepted[game, command["type"]] += 1
        self.sent.append((command, key))
        if game == "wuermeln" and self.chance.random() < 0.2:
            newest = (
                ledger.running(view["race"]).timeline.past
                if command["type"] in TABLES[game]
                else None
            )
            if newest and newest.earlier is past:
                self.undo_restores(view)
        return True

    def undo_restores(self, before):
        after = self.local.send("undo", race=before["race"])
        for field in ("turn", "phase", "winner", "pad", "order", "blocked", "goal"):
            assert after[field] == before[field]
        for name, worm in after["worms"].items():
            assert [worm[f] for f in RESTORED] == [before["worms"][name][f] for f in RESTORED]

    def repeat(self, command, key):
        ledger = self.local.ledger
        before = ledger.day, ledger.file.next_seq()
        known = key is None or key in ledger.day.keys
        assert self.local.attempt(command, key)[0] == (200 if known else 401)
        assert (ledger.day, ledger.file.next_seq()) == before

    def everything_shown(self):
        return {key: self.local.view(key) for key in self.local.ledger.day.keys}

    def replay_equals_live_state(self):
        live = self.local.ledger
        replayed = Ledger(live.file)
        assert (replayed.day, replayed.key_of) == (live.day, live.key_of)
        assert with_keys(live.day) is live.day
        for race in list(live.day.races)[-3:]:
            assert replayed.state(race) == live.timeline(race).state
            assert _story(replayed.running(race)) == _story(live.running(race))
        for holder in self.chance.sample(sorted(live.key_of, key=str), 4):
            assert json.loads(Views(replayed).of(holder, None)) == self.local.view(
                live.key_of[holder]
            )
        assert self.local.day()["track"] == 1


def _story(running):
    """The state now and at each point that undo can go back to."""
    timeline = running.timeline
    story, past = [running.since, timeline.step, timeline.state], timeline.past
    while past:
        story, past = [*story, past.state, repr(past.label)], past.earlier
    return story


def test_replaying_the_log_always_gives_the_live_state(tmp_path, size):
    accepted = Counter()
    every = {(game, name) for game in TABLES for name in TABLES[game]}
    for seed in range(size(15, 100)):
        if seed >= size(len(PRELUDES), 100) and every <= accepted.keys():
            break
        with Local(tmp_path / f"{seed}.sqlite", seed) as local:
            walk = Walk(local, Random(seed), accepted)
            for kind, fields in PRELUDES[seed % len(PRELUDES)]:
                local.send(kind, **fields)
            for _ in range(size(135, 300)):
                walk.step()
    print(f"{accepted.total()} commands of {len(accepted)} types")
    assert every - accepted.keys() == set()
