"""Who stands where in every team, a row a team."""

from printables.book import Book, joined
from printables.flow import Flow, row_height
from printables.kit import PrintedTeam
from printables.look import emblem
from printables.palette import SAND, SOIL
from printables.pen import Box

_TEAM_W = 33
_OFFICIALS_ACROSS = 5


def _team(book: Book, team: PrintedTeam, row: Box, across: int) -> None:
    pen, look = book.pen, book.look(team.colour)
    pen.box(row, None, 0.45, 2.5, look.solid)
    emblem(pen, look, 4.4, row.middle[1], 5)
    name, about = Box(8, row.y + 0.8, _TEAM_W - 9, row.h - 1.6).rows(2)
    title = book.team_name(team.colour, team.name, team.heat)
    pen.block(title or look.word, name, 4.4, align="left")
    first_race = joined(book.label(team.heat), look.word if title else "")
    pen.block(first_race, about, 2.9, "body", SOIL, "left", top=True)
    cells = Box(_TEAM_W, row.y, row.w - _TEAM_W, row.h).columns(across)
    for member, cell in zip(team.people, cells, strict=False):
        pen.line(cell.x, row.y + 1.5, cell.x, row.bottom - 1.5, width=0.2, colour=SAND)
        pen.text(str(member.hat), cell.x + 1.2, row.y + 2.8, 3.6, align="left")
        if member is team.setter:
            job = Box(cell.x + 5, row.y + 1.2, cell.w - 5.8, 3.2)
            pen.block(book.say("print.lineups.setter"), job, 2.4, "body", SOIL, "left")
        place = Box(cell.x + 1.2, row.y + 4.4, cell.w - 2, row.h - 5)
        pen.block(book.member_name(team, member), place, 3.3, "body", align="left")


def _officials(book: Book, flow: Flow) -> None:
    named = [official for official in book.kit.officials if official.name]
    for first in range(0, len(named), _OFFICIALS_ACROSS):
        cells = flow.row(10).inset(0, 1).columns(_OFFICIALS_ACROSS, 2)
        for official, cell in zip(named[first:], cells, strict=False):
            role = book.say(f"print.role.{official.role}")
            above, below = cell.rows(2)
            book.pen.block(role, above, 2.6, "body", SOIL, "left")
            book.pen.block(book.name(official.name, role), below, 3.1, "body", align="left")


def draw(book: Book) -> None:
    teams = [team for team in book.kit.teams if team.members]
    if not teams:
        return
    flow = Flow(book, book.say("print.part.lineups"), book.say("print.lineups.hint"))
    # One row's room is left for the officials.
    height = row_height(len(teams) + 1, 14.3, 26)
    across = max(len(team.people) for team in teams)
    for team in teams:
        _team(book, team, flow.row(height).inset(0, 0.7), across)
    _officials(book, flow)
