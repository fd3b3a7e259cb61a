"""A ticket for each person with their own link, and tickets to draw for the nameless places."""

from printables.book import Book, joined, unbroken
from printables.codes import code
from printables.furniture import cut_outs
from printables.kit import PrintedMember, PrintedTeam, Ticket
from printables.look import emblem
from printables.palette import SAND, SOIL
from printables.pen import Box

_CODE = 30


def _frame(book: Book, cell: Box, colour: str) -> tuple[Box, Box]:
    """Gives the room for the words, and the square beside them."""
    frame = cell.inset(2)
    book.pen.box(frame, None, 0.9, 4, colour)
    words = Box(frame.x + 4, frame.y + 2.5, frame.w - _CODE - 12.8, frame.h - 5)
    return words, Box(frame.right - _CODE - 4.8, frame.y + 4.8, _CODE, _CODE)


def _link(book: Book, link: str, square: Box) -> None:
    code(book.pen, link, square)
    hint = Box(square.x - 3, square.bottom + 3.8, _CODE + 6, 6)
    book.pen.block(book.say("print.tickets.scan"), hint, 2.3, "body", SOIL)


def _placed(book: Book, team: PrintedTeam, member: PrintedMember, cell: Box) -> None:
    pen, look, name = book.pen, book.look(team.colour), book.member_name(team, member)
    words, square = _frame(book, cell, look.solid)
    hat = unbroken(book.say("print.hat", hat=member.hat))
    place = ", ".join(filter(None, (unbroken(book.label(team.heat)), look.word, hat)))
    pen.block(name or place, Box(words.x, words.y, words.w, 17), 7, align="left")
    if name:
        pen.block(place, Box(words.x, words.y + 18, words.w, 7), 4.6, align="left")
    if team.when:
        pen.block(book.kit.date, Box(words.x, words.y + 25, words.w, 5), 3.1, "body", align="left")
    job = book.say("print.lineups.setter") if member is team.setter else ""
    about = joined(book.team_name(team.colour, team.name, team.heat), job, team.when)
    foot = Box(words.x + 12, words.bottom - 14, words.w - 12, 14)
    emblem(pen, look, words.x + 5, foot.middle[1], 9.5)
    pen.block(unbroken(about), foot, 3.1, "body", align="left")
    if member.link:
        _link(book, member.link, square)
    else:
        pen.text(str(member.hat), square.middle[0], cell.middle[1], 40, narrow_to=_CODE)


def _unplaced(book: Book, ticket: Ticket, cell: Box) -> None:
    words, square = _frame(book, cell, SAND)
    name, hint = words.rows(2)
    book.pen.block(book.name(ticket.name, book.say("print.who.ticket")), name, 7, align="left")
    book.pen.block(book.say("print.tickets.unplaced"), hint, 3.1, "body", align="left")
    _link(book, ticket.link, square)


def draw(book: Book) -> None:
    kit, cells = book.kit, cut_outs(book, 2, 5, book.say("print.tickets.hint"))
    teams = kit.teams if kit.places else ()
    places = [(team, m) for team in teams for m in team.people if kit.hat in (None, m.hat)]
    # A hat whose wearer has a link but no name gets no ticket, as nobody could be handed it.
    places = [(team, member) for team, member in places if member.name or not member.link]
    # The tickets for free hats are printed together, so that they can be cut out and shuffled.
    for team, member in sorted(places, key=lambda place: not place[1].name):
        _placed(book, team, member, next(cells))
    for ticket in () if kit.hat else kit.tickets:
        _unplaced(book, ticket, next(cells))
