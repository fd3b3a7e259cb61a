"""What a volunteer with a notebook would know of a day. It shares no code with the product."""

from dataclasses import dataclass, field


@dataclass
class Run:
    teams: set
    plan: int | None = None
    fixture: int | None = None
    # The winners of the plan's other races when it started, and the teams that had qualified.
    results: dict = field(default_factory=dict)
    qualified: dict = field(default_factory=dict)
    # As they were sent: the winner, each team's steps, and who withdrew.
    winner: int | None = None
    steps: dict = field(default_factory=dict)
    withdrawn: set = field(default_factory=set)
    cancelled: bool = False
    # Whether the referee gave its fixture other teams while it was void.
    other_teams: bool = False


@dataclass
class Notebook:
    names: dict = field(default_factory=dict)
    unapproved: set = field(default_factory=set)
    # By person, the race in which they came onto the list.
    arrived_in: dict = field(default_factory=dict)
    runs: dict = field(default_factory=dict)
    plan: int = 0
    knockout: bool = False
    # Whether the referee has named nobody for a later round.
    winners_go_on: bool = False
    due: int = 0
    # The teams that came, or came back, once the first round had no race waiting.
    late: set = field(default_factory=set)
    # For each deciding round, the teams that were level and its fixtures.
    deciders: list = field(default_factory=list)
    shared: set = field(default_factory=set)

    def may_count(self, race):
        """False once a team that qualified for it by a win has lost that win to another."""
        run = self.runs[race]
        return not run.cancelled and all(
            self.runs[won].winner in (team, None) or self._won_again(won, team)
            for won, team in run.qualified.items()
        )

    def _won_again(self, race, team):
        old = self.runs[race]
        alike = (r for r in self.runs.values() if (r.plan, r.fixture) == (old.plan, old.fixture))
        return any(run.winner == team for run in alike)

    def must_count(self, race):
        """True while it is its fixture's only run, for the same teams and on the same results."""
        run = self.runs[race]
        rivals = [r for r in self.runs.values() if (r.plan, r.fixture) == (run.plan, run.fixture)]
        alone = run.fixture is None or sum(not rival.cancelled for rival in rivals) == 1
        same = all(self.runs[n].winner == team for n, team in run.results.items() if n in self.runs)
        return alone and same and not (run.cancelled or run.other_teams)


def without(rosters, person):
    """Their worm closes up."""
    return {
        team: {hat: wearer for hat, wearer in hats.items() if wearer != person}
        for team, hats in rosters.items()
    }


def seated(rosters, team, hat, person):
    rosters = without(rosters, person) if person else rosters
    return rosters | {team: rosters[team] | {hat: person}}
