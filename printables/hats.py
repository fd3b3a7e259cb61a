"""The hats: a front panel and two strips, one sheet for each person."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from printables.book import WIDE, Book
from printables.furniture import CUT, ruler, scissors, steps
from printables.kit import Official, PrintedMember, PrintedTeam
from printables.lettering import CAP
from printables.look import Look, badge, emblem, flood
from printables.palette import CREAM, GOLD, INK, SAND, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import head, riser

_PANEL = Box(0.5, 0.5, 190, 119)
_STRIP_A = Box(0.5, 124, 258, 31)
_STRIP_B = Box(0.5, 158.5, 258, 31)
# The end of each strip that is taped behind the panel.
_TAB = 14
# Two strips alone are too short for an adult, so the panel is part of the band.
_BAND = _PANEL.w + _STRIP_A.w + _STRIP_B.w - 2 * _TAB
_SIZES_CM = range(48, 65)
_NUMBER_HEIGHT = 62
_PLATE = Box(85, 6.5, 97, 76)
_FLAG = "M14 4H24V12L92 34L24 58V96H14Z"
_Wearer = TypeVar("_Wearer", PrintedMember, Official)


@dataclass(frozen=True)
class _Hat:
    look: Look
    # "" on an official's hat, which has a flag instead.
    number: str
    # None on a hat that is passed on, and "" for a line to write a name on.
    name: str | None
    # The lines under the name.
    notes: tuple[str, ...]
    caption: str = ""


def _tab(pen: Pen, box: Box, letter: str) -> None:
    pen.box(box, WHITE, 0.3)
    pen.text(letter, *box.middle, 9, colour=SOIL)


def _size_marks(book: Book) -> None:
    """Strip B's end laid on a mark closes the band at that size."""
    pen, scale = book.pen, Box(_STRIP_A.x, _STRIP_A.bottom - 8, _STRIP_A.w - _TAB, 8)
    pen.box(scale, WHITE, 0.3)
    pen.text(book.say("print.hats.size"), 3, scale.y + 4, 2.8, "body", align="left", narrow_to=27)
    for size in _SIZES_CM:
        x = _STRIP_A.x + _BAND - size * 10
        pen.line(x, scale.y + 4.6, x, scale.bottom - 0.3, width=0.35)
        pen.text(str(size), x, scale.y + 2.5, 3.2)


def _assembly(pen: Pen, look: Look) -> None:
    """The three pieces as they lie once they are taped together."""
    for letter, x in (("A", -27), ("B", 8)):
        pen.box(Box(x, -5, 19, 5), look.tint, 0.3)
        pen.text(letter, x + 9.5, -2.5, 3.6)
    pen.shape(svg("M-8 0V-10a3 3 0 0 1 3 -3H5a3 3 0 0 1 3 3V0Z"), look.fill, 0.3)
    head(pen, 0, -6.2, 4.6)


def _blank(book: Book, look: Look) -> None:
    """All that the hats of one team share."""
    pen, p = book.pen, _PANEL
    outline = svg(
        f"M{p.x} {p.bottom}V{p.y + 22}a22 22 0 0 1 22 -22H{p.right - 22}a22 22 0 0 1 22 22"
        f"V{p.bottom}Z"
    )
    flood(pen, look, outline)
    pen.box(_PLATE, WHITE, 0.8, 16)
    pen.box(Box(9, 86, 173, 30.5), WHITE, 0.8, 6)
    for letter, x in (("A", 4.9), ("B", 186.1)):
        pen.disc(x, 104, 3, WHITE, 0.3)
        pen.text(letter, x, 104, 4.2, colour=SOIL)
    for strip in (_STRIP_A, _STRIP_B):
        flood(pen, look, strip.outline(), 0.6)
    _size_marks(book)
    _tab(pen, Box(_STRIP_A.right - _TAB, _STRIP_A.y, _TAB, _STRIP_A.h), "A")
    _tab(pen, Box(_STRIP_B.x, _STRIP_B.y, _TAB, _STRIP_B.h), "B")
    pen.line(6, 121.8, 258, 121.8, width=0.2, colour=SOIL, dash=CUT)
    pen.line(192.8, 1, 192.8, 121.8, width=0.2, colour=SOIL, dash=CUT)
    pen.line(1, 156.75, 258, 156.75, width=0.2, colour=SOIL, dash=CUT)
    scissors(pen, 3, 121.8)
    pen.block(book.say("print.hats.title"), Box(196, 0, 55, 9), 6, align="left")
    steps(pen, book.say("print.hats.steps").splitlines(), Box(196, 11, 54, 82), 3.8)
    with pen.at(223, 110):
        _assembly(pen, look)
    ruler(book, 258.5, 10, turn=90)


def _worm(pen: Pen, look: Look, plate: Box) -> None:
    """It rises from behind the team's badge."""
    with pen.inside(Box(0, 0, plate.right, plate.middle[1]).outline()):
        riser(pen, 45, 31, 23)
    badge(pen, look, plate)


def _numbers(pen: Pen, hat: _Hat) -> None:
    def medal() -> None:
        pen.box(Box(-20, -10, 40, 20), WHITE, 0.6, 10)
        if hat.number:
            emblem(pen, hat.look, -10.5, 0, 10)
            pen.text(hat.number, 6, 0, 21, narrow_to=19)
        else:
            emblem(pen, hat.look, 2, 0, 15)

    if hat.number:
        pen.text(hat.number, *_PLATE.middle, _NUMBER_HEIGHT / CAP, narrow_to=_PLATE.w - 10)
    else:
        emblem(pen, hat.look, *_PLATE.middle, _NUMBER_HEIGHT)
    for i in range(5):
        for x, y in ((26, _STRIP_A.y + 11.7), (40, _STRIP_B.middle[1])):
            with pen.at(x + i * 48.3, y):
                pen.stamp(("medal", hat.look, hat.number), medal)


def _sheet(book: Book, hat: _Hat) -> None:
    pen = book.page(WIDE)
    if pen.lifted:
        return
    pen.stamp(("hat", hat.look), lambda: _blank(book, hat.look))
    pen.stamp(("numbers", hat.look, hat.number), lambda: _numbers(pen, hat))
    if hat.name is None:
        title = book.say("print.hats.number", team=hat.look.word, hat=hat.number)
        pen.block(title, Box(13, 87.5, 165, 17.5), 14.5)
    elif hat.name:
        pen.block(hat.name, Box(13, 87.5, 165, 17.5), 14.5)
    else:
        pen.line(40, 102.5, 151, 102.5, colour=SAND, dash=(0.01, 1.4), width=0.6)
    notes = Box(13, 105.5, 165, 9.5).columns(len(hat.notes), 4)
    for note, box in zip(hat.notes, notes, strict=True):
        pen.block(note, box, 4.4, "body")
    plate = Box(9, 56 if hat.caption else 65.5, 73, 17)
    pen.stamp(("worm", hat.look, plate), lambda: _worm(pen, hat.look, plate))
    if hat.caption:
        tag = Box(9, 74.3, 73, 10.4)
        pen.box(tag, CREAM, 0.6, 4)
        pen.block(hat.caption, tag.inset(2.5, 1), 5.5)


def _as_called(person: _Wearer) -> _Wearer:
    return person if person.called is None else replace(person, name=person.called)


def _member_hat(book: Book, team: PrintedTeam, member: PrintedMember) -> _Hat:
    def neighbour(key: str, offset: int) -> str:
        other = team.members[(team.members.index(member) + offset) % len(team.members)]
        return book.say(key, who=book.wearer(team, _as_called(other)))

    name = book.member_name(team, _as_called(member))
    notes = (
        (book.say("print.hats.setter"),)
        if member is team.setter
        else (neighbour("print.hats.front", -1), neighbour("print.hats.behind", 1))
    )
    return _Hat(book.look(team.colour), str(member.hat), name, notes, book.caption(team))


def _official_hat(book: Book, official: Official) -> _Hat:
    role = book.say(f"print.role.{official.role}")
    trim, flag = (SAND, INK) if book.kit.mono else (INK, GOLD)
    look = Look(role, CREAM, INK, CREAM, trim, flag, "bars", _FLAG)
    job = book.say(f"print.job.{official.role}")
    return _Hat(look, "", book.name(_as_called(official).name, role), (job,))


def _hats(book: Book) -> Iterator[_Hat]:
    kit = book.kit
    if kit.one_set:
        for colour, number in kit.play.one_set:
            if kit.hat in (None, number):
                yield _Hat(book.look(colour), str(number), None, (book.say("print.hats.shared"),))
    for team in () if kit.one_set else kit.teams:
        for member in team.people:
            if kit.hat in (None, member.hat):
                yield _member_hat(book, team, member)
    for official in kit.officials if kit.hat is None else ():
        yield _official_hat(book, official)


def draw(book: Book) -> None:
    for hat in _hats(book):
        _sheet(book, hat)
