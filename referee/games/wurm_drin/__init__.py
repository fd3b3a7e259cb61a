"""The rules of Da ist der Wurm drin, a race that nobody can see."""

from referee.games.wurm_drin.commands import COMMANDS
from referee.games.wurm_drin.events import EVENTS, evolve
from referee.games.wurm_drin.model import Setup as SETUP
from referee.games.wurm_drin.rules import decide, undo
from referee.games.wurm_drin.start import start
from referee.games.wurm_drin.view import GardenView as VIEW
from referee.games.wurm_drin.view import view

__all__ = ["COMMANDS", "EVENTS", "SETUP", "VIEW", "decide", "evolve", "start", "undo", "view"]
