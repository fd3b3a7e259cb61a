"""Pure rules: no clock, file, global randomness or translated text."""

from referee.games import wuermeln, wurm_drin
from referee.games.game import Game

GAMES: dict[str, Game] = {"wuermeln": wuermeln, "wurm_drin": wurm_drin}
