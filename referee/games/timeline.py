"""One race through time, for any game: who may act, which step it is, and undo."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import Any

from msgspec import Struct

from referee.errors import Forbidden, Illegal, Malformed, Stale
from referee.games.game import Command, Event, Game, Role, State, Undo, fields_of
from referee.phrase import Phrase


class Outcome(Struct, frozen=True):
    """What one command came to. It is one row of the log."""

    events: Sequence[Event]
    # For an undo, the number of the outcome that it took back. The start is 0.
    undoes: int | None = None


class Checkpoint(Struct, frozen=True):
    """The state before the outcome with this number."""

    number: int
    state: State
    label: Phrase | None
    earlier: "Checkpoint | None"


class Timeline(Struct, frozen=True):
    game: Game
    state: State
    # Sets this race's steps apart from every other race's.
    origin: int
    steps: int = 1
    past: Checkpoint | None = None
    outcomes: int = 0
    # Like `steps`, but an undo counts only if it leaves the phase or the turn.
    phases: int = 1

    @classmethod
    def begin(cls, game: Game, origin: int, events: Sequence[Event]) -> "Timeline":
        first, *rest = events
        return cls(game, reduce(game.evolve, rest, game.evolve(None, first)), origin)

    @property
    def step(self) -> str:
        return f"{self.origin}.{self.steps}"

    def decide(self, role: Role, command: Command, rng: Random) -> Outcome:
        if not role.referee:
            own = role.worms and getattr(command, "worm", role.worms[0]) in role.worms
            if not (command.from_seats and own):
                raise Forbidden("error.not_yours")
        if command.step is None:
            raise Malformed("error.no_step")
        if command.step != self.step:
            raise Stale("error.stale")
        if not isinstance(command, Undo):
            return Outcome(self.game.decide(self.state, role, command, rng))
        if self.past is None:
            raise Illegal("error.nothing_to_undo")
        return Outcome([self.game.undo(self.state, self.past.state)], self.past.number)

    def after(self, outcome: Outcome, *, undone_later: bool = False) -> "Timeline":
        """Replay says which outcomes were undone, so today's labels cannot alter an old race."""
        before, past, number = self.state, self.past, self.outcomes + 1
        label = next(filter(None, (event.undo_label() for event in outcome.events)), None)
        if outcome.undoes is not None:
            while past and past.number != outcome.undoes:
                past = past.earlier
            if past is None:
                raise LookupError(outcome.undoes)
            before, past = past.state, past.earlier
        elif label or undone_later:
            past = Checkpoint(number, before, label, past)
        state = reduce(self.game.evolve, outcome.events, before)
        moved_on = (state.phase, state.turn) != (before.phase, before.turn)
        steps = self.steps + (moved_on or outcome.undoes is not None)
        phases = self.phases + ((state.phase, state.turn) != (self.state.phase, self.state.turn))
        return Timeline(self.game, state, self.origin, steps, past, number, phases)

    def view(self, role: Role) -> dict[str, Any]:
        shown = {"step": self.step, **fields_of(self.game.view(self.state, role))}
        if role.referee:
            shown["undo"] = self.past.label if self.past else None
        return shown
