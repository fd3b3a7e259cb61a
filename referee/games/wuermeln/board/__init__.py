"""Würmeln with the pieces on a screen. It wraps the race, which keeps every rule of bidding."""

from referee.games.wuermeln.board.commands import COMMANDS
from referee.games.wuermeln.board.commands import BoardSetup as SETUP
from referee.games.wuermeln.board.events import EVENTS, evolve
from referee.games.wuermeln.board.rules import decide, start, undo
from referee.games.wuermeln.board.view import BoardView as VIEW
from referee.games.wuermeln.board.view import view

__all__ = ["COMMANDS", "EVENTS", "SETUP", "VIEW", "decide", "evolve", "start", "undo", "view"]
