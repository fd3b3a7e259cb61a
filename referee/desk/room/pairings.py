"""Screens that show four digits until the referee has said what they are.

This is the device flow of RFC 8628. Nothing is saved: after a restart a screen asks for new digits.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from referee.day.keys import new_key
from referee.errors import Illegal, TooMany, UnknownKey

LIFE_SECONDS = 300
# A paired screen has this long to fetch its link, in case an answer is lost.
PICK_UP_SECONDS = 60
MAX_IN_ALL, MAX_PER_SENDER, MAX_PER_MINUTE = 120, 40, 30
# The weighted sum of the digits ends in 0, so one mistyped digit never names another screen.
_WEIGHTS = (1, 3, 9, 7)


@dataclass
class Pairing:
    digits: str
    # The network address that asked for it.
    sender: str
    made_at: float
    ends_at: float
    # The key that it was given, and not its holder, so that reissuing the key ends this too.
    key: str | None = None


class Pairings:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._by_token: dict[str, Pairing] = {}

    def begin(self, sender: str) -> tuple[str, str]:
        """Gives the digits to show, and the secret token with which to ask for the link."""
        now, current = self._clock(), self._current().values()
        own = [each for each in current if each.sender == sender]
        recent = sum(now - each.made_at < 60 for each in own)
        if len(current) >= MAX_IN_ALL or len(own) >= MAX_PER_SENDER or recent >= MAX_PER_MINUTE:
            raise TooMany("error.too_many_pairings")
        digits, taken = _draw(), {each.digits for each in current}
        while digits in taken:
            digits = _draw()
        token = new_key()
        self._by_token[token] = Pairing(digits, sender, now, now + LIFE_SECONDS)
        return digits, token

    def key_for(self, token: str) -> str | None:
        """None until the referee has paired it."""
        if token not in self._current():
            raise UnknownKey("error.pairing_expired")
        return self._by_token[token].key

    def waiting(self, digits: str) -> Pairing:
        for each in self._current().values():
            if each.digits == digits and not each.key:
                return each
        raise Illegal("error.no_pairing", digits=digits)

    def grant(self, pairing: Pairing, key: str) -> None:
        pairing.key, pairing.ends_at = key, self._clock() + PICK_UP_SECONDS

    def _current(self) -> dict[str, Pairing]:
        now = self._clock()
        self._by_token = {t: each for t, each in self._by_token.items() if now < each.ends_at}
        return self._by_token


def _draw() -> str:
    while True:
        digits = f"{secrets.randbelow(10_000):04}"
        if sum(int(d) * weight for d, weight in zip(digits, _WEIGHTS, strict=True)) % 10 == 0:
            return digits
