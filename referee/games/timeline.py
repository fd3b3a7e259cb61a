"""One race through time, for any game: who may act, which step it is, and undo."""

from collections.abc import Mapping, Sequence
from functools import reduce
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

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
    # See `Event.undo_concerns`.
    concerns: tuple[str, ...] | None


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
    # The last of `steps` that was for everyone, and by worm the later undos that concerned it.
    shared_step: int = 1
    undone_at: Mapping[str, int] = {}

    @classmethod
    def begin(cls, game: Game, origin: int, events: Sequence[Event]) -> "Timeline":
        first, *rest = events
        return cls(game, reduce(game.evolve, rest, game.evolve(None, first)), origin)

    @property
    def step(self) -> str:
        return f"{self.origin}.{self.steps}"

    def own_step(self, worms: Sequence[str]) -> str:
        """Like `step`, but an undo for other worms leaves it alone."""
        return self._steps_for(worms)[0]

    def _steps_for(self, worms: Sequence[str]) -> list[str]:
        first = max([self.shared_step, *(self.undone_at.get(worm, 0) for worm in worms)])
        return [f"{self.origin}.{number}" for number in range(first, self.steps + 1)]

    def _is_current(self, role: Role, command: Command) -> bool:
        worms = (command.worm,) if hasattr(command, "worm") else role.worms
        if command.from_seats and worms:
            return command.step in self._steps_for(worms)
        return command.step == self.step

    def decide(self, role: Role, command: Command, rng: Random) -> Outcome:
        if not role.referee:
            own = role.worms and getattr(command, "worm", role.worms[0]) in role.worms
            if not (command.from_seats and own):
                raise Forbidden("error.not_yours")
        if command.step is None:
            raise Malformed("error.no_step")
        if not self._is_current(role, command):
            raise Stale("error.stale")
        if not isinstance(command, Undo):
            return Outcome(self.game.decide(self.state, role, command, rng))
        if self.past is None:
            raise Illegal("error.nothing_to_undo")
        return Outcome([self.game.undo(self.state, self.past.state)], self.past.number)

    def after(self, outcome: Outcome, *, undone_later: bool = False) -> "Timeline":
        """Replay says which outcomes were undone, so today's labels cannot alter an old race."""
        before, past, number = self.state, self.past, self.outcomes + 1
        labelled = [event for event in outcome.events if event.undo_label()]
        concerns = None
        if outcome.undoes is not None:
            while past and past.number != outcome.undoes:
                past = past.earlier
            if past is None:
                raise LookupError(outcome.undoes)
            before, concerns, past = past.state, past.concerns, past.earlier
        elif labelled or undone_later:
            label = labelled[0].undo_label() if labelled else None
            past = Checkpoint(number, before, label, past, _concerned(labelled))
        state = reduce(self.game.evolve, outcome.events, before)
        moved_on = (state.phase, state.turn) != (self.state.phase, self.state.turn)
        later = replace(
            self, state=state, past=past, outcomes=number, phases=self.phases + moved_on
        )
        if not moved_on and outcome.undoes is None:
            return later
        steps = self.steps + 1
        if moved_on or concerns is None:
            return replace(later, steps=steps, shared_step=steps, undone_at={})
        undone_at = {**self.undone_at, **dict.fromkeys(concerns, steps)}
        return replace(later, steps=steps, undone_at=undone_at)

    def view(self, role: Role) -> dict[str, Any]:
        shown = {"step": self.step, **fields_of(self.game.view(self.state, role))}
        if role.referee:
            shown["undo"] = self.past.label if self.past else None
        return shown


def _concerned(events: Sequence[Event]) -> tuple[str, ...] | None:
    each = [event.undo_concerns() for event in events]
    if not each or None in each:
        return None
    return tuple(worm for worms in each for worm in worms or ())
