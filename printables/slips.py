"""Each team's folded slip with its QR code, and the spectators' poster."""

import re
from itertools import groupby

from qrcode.main import QRCode
from reportlab.pdfgen.pathobject import PDFPathObject

from printables.book import TALL, Book
from printables.furniture import CUT, FOLD, heading, ruler, scissors, steps
from printables.kit import Poster, Team
from printables.look import badge, flood
from printables.palette import CREAM, INK, MEADOW, SOIL, WHITE
from printables.pen import Box, Pen

_SLIPS = Box(0, 0, 190, 250).rows(4, 3)


def _code(pen: Pen, text: str, box: Box) -> None:
    """The box includes the quiet zone, which leaves at least 21/29 of it for the code."""
    code = QRCode()
    code.add_data(text)
    matrix, path = code.get_matrix(), PDFPathObject()
    for y, row in enumerate(matrix):
        x = 0
        for dark, modules in groupby(row):
            run = len(list(modules))
            if dark:
                path.rect(x, y, run, 1)
            x += run
    pen.box(box, WHITE)
    with pen.at(box.x, box.y, box.w / len(matrix)):
        pen.shape(path, INK)


def _wifi(poster: Poster) -> str:
    ssid, password = (re.sub(r'([\\;,:"])', r"\\\1", s) for s in (poster.ssid, poster.password))
    return f"WIFI:T:WPA;S:{ssid};P:{password};;" if password else f"WIFI:T:nopass;S:{ssid};;"


def _slip(book: Book, team: Team, link: str, box: Box) -> None:
    """The right third folds onto the middle one, which leaves only the team's name in sight."""
    pen = book.pen
    cover, inside, flap = box.columns(3)
    rows = cover.inset(2).rows(len(team.colours))
    for colour, row, y in zip(team.colours, rows, (box.y + 5, box.bottom - 19), strict=False):
        look = book.look(colour)
        flood(pen, look, row.outline(4), 0.6)
        badge(pen, look, Box(row.x + 4, y, 51, 14))
    note = Box(cover.x + 6, box.y + (21 if team.second_colour else 26), 51, 18)
    pen.box(note, WHITE, 0.5, 4)
    pen.block(book.caption(team) or book.say("print.slips.secret"), note.inset(2, 1), 5.5)
    text = book.say("print.slips.team" if team.members else "print.slips.player")
    steps(pen, text.splitlines(), Box(inside.x + 1, box.y + 3, inside.w - 8, 43), 3.4)
    address = Box(inside.x + 1, box.y + 47, inside.w - 8, 11)
    pen.block(book.label(link), address, 2.6, "body", SOIL, "left")
    _code(pen, link, Box(flap.middle[0] - 29, flap.middle[1] - 29, 58, 58))
    pen.line(flap.x, box.y + 1, flap.x, box.bottom - 1, colour=SOIL, dash=FOLD)
    with pen.at(flap.x - 2.4, box.middle[1], turn=-90):
        pen.text(book.say("print.slips.fold"), 0, 0, 2.4, "body", SOIL, narrow_to=54)
    pen.box(box, None, 0.25, 0, SOIL, CUT)


def _poster(book: Book, poster: Poster) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say("print.poster.title"), say("print.poster.subtitle"))
    codes = [(say("print.poster.watch"), poster.link, [book.label(poster.link)])]
    if poster.ssid:
        fields = (("print.poster.ssid", poster.ssid), ("print.poster.password", poster.password))
        known = [(say(key), book.name(value, say(key))) for key, value in fields]
        details = [f"{field}: {value}" for field, value in known if value]
        codes.insert(0, (say("print.poster.wifi"), _wifi(poster), details))
    panels = Box(0, 29, 190, 152).columns(len(codes), 5)
    for number, ((title, text, lines), panel) in enumerate(zip(codes, panels, strict=True), 1):
        pen.box(panel, MEADOW, 0.8, 7)
        title = f"{number}. {title}" if poster.ssid else title
        pen.block(title, Box(panel.x + 4, 32, panel.w - 8, 17), 10)
        side = min(panel.w - 10, 112)
        code = Box(panel.middle[0] - side / 2, 51, side, side)
        _code(pen, text, code)
        pen.box(code.inset(-1), None, 1, 2)
        below = Box(panel.x + 5, code.bottom + 3, panel.w - 10, panel.bottom - code.bottom - 6)
        for line, row in zip(lines, below.rows(len(lines) or 1), strict=False):
            pen.block(line, row, 4.6, "body")
    pen.box(Box(0, 186, 190, 63), CREAM, 0.8, 7)
    pen.block(say("print.poster.help.title"), Box(7, 189, 176, 11), 7.5, align="left")
    steps(pen, say("print.poster.help").splitlines(), Box(7, 202, 176, 45), 4.6)
    pen.block(say("print.slips.today"), Box(0, 252, 190, 7), 3, "body", SOIL)


def draw(book: Book) -> None:
    linked = [(team, team.link) for team in book.kit.teams if team.link]
    for i, (team, link) in enumerate(linked):
        if i % len(_SLIPS) == 0:
            pen = book.page()
            scissors(pen, 3, 253.5)
            pen.block(book.say("print.slips.today"), Box(8, 251.5, 76, 7.5), 2.5, "body", SOIL)
            ruler(book, 89, 253.5)
        _slip(book, team, link, _SLIPS[i % len(_SLIPS)])
    if book.kit.poster:
        _poster(book, book.kit.poster)
