"""Würmeln: live, on the lawn, at the table and for two."""

from referee.games.wuermeln.commands import COMMANDS
from referee.games.wuermeln.events import EVENTS
from referee.games.wuermeln.evolve import evolve
from referee.games.wuermeln.model import Setup as SETUP
from referee.games.wuermeln.roster import regroup
from referee.games.wuermeln.rules import decide
from referee.games.wuermeln.start import start
from referee.games.wuermeln.undo import undo
from referee.games.wuermeln.view import WuermelnView as VIEW
from referee.games.wuermeln.view import view

__all__ = [
    "COMMANDS",
    "EVENTS",
    "SETUP",
    "VIEW",
    "decide",
    "evolve",
    "regroup",
    "start",
    "undo",
    "view",
]
