"""What the desk needs from the program around it: a server, or a page in a browser."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from datetime import date
from typing import ParamSpec, Protocol, TypeVar

from msgspec import Struct

P = ParamSpec("P")
T = TypeVar("T")
# Carries out a command. What it gives makes the answer, once the command is on disk.
Act = Callable[[], Callable[[], T]]
# Hands out the steps of a long loop. Commands may be carried out between them.
Pacing = Callable[[Iterable[int]], Iterable[int]]


class Address(Struct, frozen=True):
    address: str
    interface: str


class Hosted(Struct, frozen=True):
    """An event on a `wuermeln host`."""

    code: str
    # It is deleted once this day is over, if the host deletes events at all.
    expires: date | None


class Host(Protocol):
    def write(self, job: Callable[[], T]) -> T:
        """Changes the event. Nothing else uses it meanwhile, and the job must not yield."""

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Does slow work. Commands may be carried out meanwhile."""

    def in_group(self, act: Act[T]) -> T:
        """Carries out a player's command, with any others that arrive in the same moment."""

    def pacing(self) -> AbstractContextManager[Pacing]:
        """For slow work that is done here, in short steps."""

    def addresses(self) -> list[Address]:
        """Those that the referee can pick from for the links."""

    def hosted(self) -> Hosted | None:
        """None unless the event is one of many on a host."""

    def check_address(self) -> None:
        """Tells the desk the address in use."""
