"""Pure rules: no clock, file, global randomness or translated text."""

from collections.abc import Mapping
from typing import Any

from referee.games import wuermeln, wurm_drin
from referee.games.game import Game
from referee.games.wuermeln import board

GAMES: dict[str, Game] = {"wuermeln": wuermeln, "wurm_drin": wurm_drin}
ALL_RULES: tuple[Game, ...] = (*GAMES.values(), board)


def rules_for(game: str, setup: Mapping[str, Any]) -> Game:
    """The rules that a race is played by. `setup` is the fields of its `start`, still unchecked."""
    return board if (game, setup.get("format")) == ("wuermeln", "board") else GAMES[game]
