"""One race through time, for any game: who may act, which step it is, and undo."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import Any

from msgspec import Struct

from referee.errors import Forbidden, Illegal, Malformed, Stale
from referee.games.game import Command, Event, Game, Rewinding, Role, State, Undo
from referee.phrase import Phrase


class Checkpoint(Struct, frozen=True):
    state: State
    label: Phrase
    earlier: "Checkpoint | None"


class Timeline(Struct, frozen=True):
    game: Game
    state: State
    # Sets this race's steps apart from every other race's.
    origin: int
    steps: int = 1
    past: Checkpoint | None = None

    @classmethod
    def begin(cls, game: Game, origin: int, events: Sequence[Event]) -> "Timeline":
        first, *rest = events
        return cls(game, reduce(game.evolve, rest, game.evolve(None, first)), origin)

    @property
    def step(self) -> str:
        return f"{self.origin}.{self.steps}"

    def decide(self, role: Role, command: Command, rng: Random) -> Sequence[Event]:
        if not role.referee:
            own = role.worms and getattr(command, "worm", role.worms[0]) in role.worms
            if not (command.from_seats and own):
                raise Forbidden("error.not_yours")
        if command.step is None:
            raise Malformed("error.no_step")
        if command.step != self.step:
            raise Stale("error.stale")
        if isinstance(command, Undo) and self.past is None:
            raise Illegal("error.nothing_to_undo")
        return self.game.decide(self.state, role, command, rng)

    def after(self, events: Sequence[Event]) -> "Timeline":
        """Applies the events of one command."""
        before, past = self.state, self.past
        undone = any(isinstance(event, Rewinding) for event in events)
        if undone and past:
            before, past = past.state, past.earlier
        elif label := next(filter(None, (event.undo_label() for event in events)), None):
            past = Checkpoint(before, label, past)
        state = reduce(self.game.evolve, events, before)
        stepped = undone or (state.phase, state.turn) != (before.phase, before.turn)
        return Timeline(self.game, state, self.origin, self.steps + stepped, past)

    def view(self, role: Role) -> dict[str, Any]:
        shown = {"step": self.step, **self.game.view(self.state, role)}
        if role.referee:
            shown["undo"] = self.past.label if self.past else None
        return shown
