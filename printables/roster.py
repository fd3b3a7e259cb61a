"""The teams of each heat side by side, every person as wide as their arms reach."""

from statistics import fmean

from printables.book import WIDE, Book, joined
from printables.furniture import heading
from printables.kit import PrintedTeam
from printables.look import badge
from printables.palette import SAND, SOIL, WHITE
from printables.pen import Box
from printables.worms import head

_ROWS = Box(0, 28, 259, 142).rows(5, 2)
_LANE_X, _LANE_W = 15, 243.5
# Stands in when nobody on the page was measured, and then no length is printed.
_ADULT_CM = 170


def _lane(book: Book, team: PrintedTeam, row: Box, usual: float, scale: float) -> None:
    pen, say, look = book.pen, book.say, book.look(team.colour)
    badge(pen, look, Box(0, row.y, 30, 7), look.tint)
    about = joined(
        book.team_name(team.colour, team.name, team.heat),
        say("print.roster.setter", who=book.wearer(team, team.setter)) if team.setter else "",
    )
    pen.block(about, Box(33, row.y, 192, 7), 4.2, align="left")
    spans = [member.span_cm for member in team.members]
    if any(spans):
        total = round(sum(span or usual for span in spans))
        exact = all(member.span_cm and not member.guessed for member in team.members)
        key = "print.cm" if exact else "print.cm.about"
        pen.text(say(key, length=total), row.right, row.y + 3.5, 4.6, align="right")
    x = float(_LANE_X)
    head(pen, 7.6, row.y + 17.5, 7.2)
    for member in team.members:
        body = Box(x, row.y + 8, (member.span_cm or usual) * scale, row.h - 8)
        pen.box(body, look.tint, 0.5, 5)
        inner = body.inset(min(1.5, body.w / 8), 0)
        pen.disc(inner.x + 3.3, body.y + 4.2, 2.7, look.fill, 0.3)
        pen.text(str(member.hat), inner.x + 3.3, body.y + 4.2, 3.7, colour=look.ink, narrow_to=4.2)
        if member.span_cm and not member.guessed and inner.w > 12:
            span = str(round(member.span_cm))
            pen.text(span, inner.right - 1, body.y + 4.2, 2.7, "body", SOIL, "right")
        name = Box(inner.x, body.y + 7.2, inner.w, body.h - 8.4)
        pen.block(book.member_name(team, member), name, 4.2)
        x = body.right


def _page(book: Book, heat: str, teams: list[PrintedTeam]) -> None:
    pen, say = book.page(WIDE), book.say
    heading(pen, WIDE, joined(say("print.part.roster"), book.label(heat)), say("print.roster.hint"))
    measured = [member.span_cm for team in teams for member in team.members if member.span_cm]
    usual = fmean(measured or [_ADULT_CM])
    longest = max(sum(member.span_cm or usual for member in team.members) for team in teams)
    for team, row in zip(teams, _ROWS, strict=False):
        _lane(book, team, row, usual, _LANE_W / longest)


def _officials(book: Book) -> None:
    people = []
    for official in book.kit.officials:
        role = book.say(f"print.role.{official.role}")
        if name := book.name(official.name, role):
            people.append(f"{name} ({role})")
    if people:
        box = Box(0, 173, 259, 17)
        book.pen.box(box, WHITE, 0.4, 4, SAND)
        book.pen.block(joined(*people), box.inset(3, 1), 3.6, "body", align="left")


def draw(book: Book) -> None:
    heats: dict[str, list[PrintedTeam]] = {}
    for team in book.kit.teams:
        if team.members:
            heats.setdefault(team.heat, []).append(team)
    for heat, teams in heats.items():
        for first in range(0, len(teams), len(_ROWS)):
            _page(book, heat, teams[first : first + len(_ROWS)])
    if heats:
        _officials(book)
