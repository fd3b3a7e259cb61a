"""The table game on one sheet."""

from printables import board
from referee.games.wuermeln.board import geometry
from tests.printables.pages import printed
from tests.printables.samples import kit


def test_one_sheet_has_five_dials_and_the_measures_of_the_board():
    [sheet] = printed(kit(), "board")
    assert [sheet.text.count(face) >= 5 for face in "34567X"] == [True] * 6
    assert f"{round(geometry.COURSE * board.SEGMENT / 10)} cm" in sheet.text
    assert board.GOAL_WIDTH == geometry.GOAL_WIDTH * board.SEGMENT
    assert board.SEGMENTS == geometry.SEGMENTS
