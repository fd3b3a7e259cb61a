"""The one way out: a caller's view, made of the game's part, the race's and the key's."""

from referee.day.model import Holder
from referee.day.races import current
from referee.desk.views import wording
from referee.desk.views.hall import hall_view
from referee.desk.views.race import race_fields, spoken
from referee.games.game import fields_of
from referee.store.ledger import Ledger

# Who is looking, and at which race. None is the lobby before a first race.
Audience = tuple[Holder, int | None]
MOST_CACHED = 4096


class Views:
    """Builds and encodes a view once per audience, however many screens show it."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._encoded: dict[Audience, bytes] = {}

    def forget(self, race: int | None) -> None:
        kept = self._encoded.items() if race else ()
        self._encoded = {audience: view for audience, view in kept if audience[1] != race}

    def of(self, holder: Holder, asked: int | None) -> bytes:
        audience = (holder, self._ledger.race_for(holder, asked))
        if audience not in self._encoded:
            if len(self._encoded) >= MOST_CACHED:
                self._encoded.clear()
            self._encoded[audience] = self._build(*audience)
        return self._encoded[audience]

    def _build(self, holder: Holder, race: int | None) -> bytes:
        ledger = self._ledger
        hall = fields_of(hall_view(ledger, holder, race))
        if race is None:
            return wording.encode({"game": None, "race": None, "teams": {}} | hall)
        role = current.role_in(ledger.day, holder, race)
        return wording.encode(
            race_fields(ledger, race, role) | hall, spoken(ledger.day, race, role)
        )
