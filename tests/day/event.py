"""A day at the desk, in a few words. Person n is called "Pn Family"."""

import pytest

from tests.served import Refused
from tests.web.local import Local


class Event(Local):
    def people(self, count):
        first = len(self.day()["people"]) + 1
        self.send(
            "add_people", people=[{"name": f"P{n} Family"} for n in range(first, first + count)]
        )
        return [person["id"] for person in self.day()["people"]][-count:]

    def formations(self, teams, size=3):
        ids = self.people(teams * size)
        return [{"members": ids[n : n + size]} for n in range(0, len(ids), size)]

    def knockout(self, *widths, size=3, **fields):
        indexes = iter(range(sum(widths)))
        heats = [[next(indexes) for _ in range(width)] for width in widths]
        self.send("form_teams", teams=self.formations(sum(widths), size), heats=heats, **fields)

    def league(self, teams, races_each, **fields):
        self.send("form_teams", teams=self.formations(teams), races_each=races_each, **fields)

    def schedule(self):
        return self.json("GET", "/api/schedule")

    def fixture(self, number):
        return next(each for each in self.schedule()["fixtures"] if each["id"] == number)

    def final(self):
        return next(each for each in self.schedule()["fixtures"] if each["stage"] == "final")

    def run(self, fixture, team=None, key=None):
        """Gives the race, which that team wins, or else the first."""
        view = self.send("start_fixture", key, fixture=fixture)
        self.crown(view["race"], team)
        return view["race"]

    def crown(self, race, team=None):
        view = self.view(race=race)
        if view["winner"]:
            self.send("undo", race=race)
        worm = next(worm for worm, each in view["teams"].items() if team in (None, each["id"]))
        self.send("win", race=race, worm=worm, by_decision=True)

    def hats(self, team):
        return {m["hat"]: m["id"] for m in self.day()["teams"][str(team)]["members"]}

    def line(self, worm):
        return self.view()["worms"][worm]["line"]

    def phone(self, team):
        return self.view(self.key_of("team", team))

    @property
    def second(self):
        return self.key_of("referee", 2)

    def refuses(self, words, kind, key=None, **fields):
        before = self.ledger.day
        with pytest.raises(Refused) as refusal:
            self.send(kind, key, **fields)
        assert words in refusal.value.message
        assert self.ledger.day is before
