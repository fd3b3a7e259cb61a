"""How to play: a short race of three worms, played by the rules and handed out as pictures."""

from referee.games.wuermeln.lesson.script import Lesson, lesson

__all__ = ["Lesson", "lesson"]
