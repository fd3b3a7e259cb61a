"""One day, played through the API on both courses and checked after every command."""

from copy import deepcopy

from tests.day.whole import checks
from tests.day.whole.model import Notebook, Run
from tests.served import Refused

ANY = object()


class Play:
    def __init__(self, desk, chance, accepted):
        self.desk, self.chance, self.accepted = desk, chance, accepted
        self.notes, self.track, self.story = Notebook(), 1, []
        self.look()

    def look(self):
        desk = self.desk
        self.day, self.schedule = desk.day(), desk.json("GET", "/api/schedule")
        self.tablets = {track: desk.view(desk.key_of("referee", track)) for track in (1, 2)}
        self.away = {row["team"] for row in self.schedule["standings"] if row["away"]}
        self.rosters = checks.rosters(self)

    @property
    def view(self):
        return self.tablets[self.track]

    def goes_on(self, view):
        return bool(view["race"]) and not view["winner"] and "void" not in view

    def is_old(self, view):
        """Whether it is raced by teams whose plan has been replaced."""
        teams = [team["id"] for team in view["teams"].values()]
        plans = {run.plan for run in self.notes.runs.values() if run.teams & {*teams}}
        return bool(plans - {None, self.notes.plan})

    def some(self, things):
        return self.chance.choice(list(things) or [1])

    def send(self, kind, key=None, *, must=False, rosters=None, note=None, **fields):
        """`must` says that a refusal is a fault. `rosters` gives the expected ones from the old.

        Unless it is given, no roster may change. `note` updates the notebook from the answer.
        """
        before, ledger = self.rosters, self.desk.ledger
        self.story.append((self.track, kind, fields))
        day, seq = ledger.day, ledger.file.next_seq()
        try:
            sender = key or self.desk.key_of("referee", self.track)
            answer = self.desk.send(kind, sender, end_races=True, **fields)
        except Refused as refusal:
            assert not must and refusal.status in (400, 403, 404, 409), refusal
            assert (ledger.day, ledger.file.next_seq()) == (day, seq)
            self.story.pop()
            return None
        self.accepted[kind] += 1
        if note:
            note(answer)
        self.look()
        if rosters is not ANY:
            expected = rosters(before) if rosters else before
            for team in expected.keys() & self.rosters.keys():
                assert self.rosters[team] == expected[team]
        for check in checks.CHECKS:
            check(self)
        return answer

    def note_start(self, view, fixture=None):
        teams, notes = {team["id"] for team in view["teams"].values()}, self.notes
        notes.runs[view["race"]] = run = Run(teams)
        if fixture:
            fixtures = self.schedule["fixtures"]
            run.plan, run.fixture = notes.plan, fixture
            run.results = {
                n: r.winner for n, r in notes.runs.items() if r.plan == notes.plan and r is not run
            }
            stage = next(each["stage"] for each in fixtures if each["id"] == fixture)
            if stage in ("semi", "final") and notes.knockout and notes.winners_go_on:
                earlier = [f for f in fixtures if f["race"] and f["stage"] in ("heat", "semi")]
                run.qualified = {f["race"]: f["winner"] for f in earlier if f["winner"] in teams}

    def note_people(self, *names):
        """The newest people on the list are these."""
        ids = [person["id"] for person in self.desk.day()["people"]][-len(names) :]
        assert self.notes.names.keys().isdisjoint(ids)
        self.notes.names |= zip(ids, names, strict=True)
        return ids

    def note_leavers(self, _answer=None):
        """Only those who arrived in a race may be gone, by its undo or as it was a practice."""
        listed = {person["id"] for person in self.desk.day()["people"]}
        for person in self.notes.names.keys() - listed:
            race = self.notes.arrived_in[person]
            if race > 0:
                assert (self.story[-1][1], self.view["race"]) == ("undo", race)
            else:
                assert race not in self.desk.ledger.day.races or self.story[-1][1] == "undo"
            del self.notes.names[person]

    def and_back(self, step, back):
        """A step and its `undo` or `revert` leave the day as it was."""
        notes, before, sent = deepcopy(self.notes), self.outline(), len(self.story)
        history = self.desk.ledger.day.history
        practising = any((view["race"] or 0) < 0 for view in self.tablets.values())
        step(self)
        noted = back == "undo" or self.desk.ledger.day.history is not history
        if len(self.story) == sent + 1 and noted and not practising:
            self.send(back, must=True, rosters=ANY, note=lambda _: setattr(self, "notes", notes))
            assert self.outline() == before

    def outline(self):
        people = [(p["id"], p["name"], p["key"], p["placed"]) for p in self.day["people"]]
        teams = {number: team["key"] for number, team in self.day["teams"].items()}
        fixtures = [
            (f["id"], f["teams"], f["race"], f["winner"]) for f in self.schedule["fixtures"]
        ]
        return people, teams, self.rosters, fixtures, self.schedule["standings"]

    def restart(self):
        keys, day = self.chance.sample(sorted(self.desk.ledger.day.keys), 5), self.desk.ledger.day
        before = [self.desk.view(key) for key in keys]
        self.desk.restart()
        assert (self.desk.ledger.day, [self.desk.view(key) for key in keys]) == (day, before)
