"""Würmeln: live, on the lawn, at the table and for two."""

from referee.games.wuermeln.commands import COMMANDS
from referee.games.wuermeln.events import EVENTS, evolve
from referee.games.wuermeln.model import Setup as SETUP
from referee.games.wuermeln.rules import decide, undo
from referee.games.wuermeln.start import start
from referee.games.wuermeln.view import view

__all__ = ["COMMANDS", "EVENTS", "SETUP", "decide", "evolve", "start", "undo", "view"]
