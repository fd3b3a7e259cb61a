"""Pure rules: no clock, file, global randomness or translated text."""

from referee.games import wuermeln
from referee.games.game import Game

GAMES: dict[str, Game] = {"wuermeln": wuermeln}
