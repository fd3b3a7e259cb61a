"""The floor seen from above, with its lengths to scale."""

from itertools import cycle

from printables.book import WIDE, Book
from printables.furniture import ARROW, heading, steps, vignette
from printables.kit import STANDARD_TEAMS, Course
from printables.look import emblem
from printables.palette import ALARM, CREAM, GOLD, GRASS, INK, MEADOW, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import head


def _dimension(pen: Pen, words: str, left: float, right: float, y: float) -> None:
    pen.line(left, y, right, y, width=0.4)
    for x in (left, right):
        pen.line(x, y - 1.6, x, y + 1.6, width=0.4)
    pen.text(words, (left + right) / 2, y + 4, 4.2, narrow_to=max(right - left - 2, 20))


def floor(book: Book, course: Course, box: Box) -> None:
    """The worms wait behind the start line, so the floor holds a team and the course."""
    pen, say = book.pen, book.say
    reach = course.team_m + course.length_m
    needed = course.floor_m or reach
    left = box.x + 10
    # A wall far beyond the goal is left out, or the course would shrink to nothing.
    room_m = course.room_m if course.room_m and course.room_m < needed * 1.5 else 0
    scale = (box.w - 22) / max(needed, room_m)
    start, goal = left + course.team_m * scale, left + reach * scale
    field = Box(box.x, box.y + 7, box.w, box.h - 28)
    pen.box(field, MEADOW, 0.6, 4)
    lanes = field.inset(2).rows(course.lanes)
    r = min(lanes[0].h * 0.3, (start - left) / 11)
    for team, lane in zip(cycle(STANDARD_TEAMS), lanes):
        look, y = book.look(team.colour), lane.middle[1]
        emblem(pen, look, box.x + 5, y, 5)
        pen.line(start, y, goal - 22, y, width=0.5, colour=SOIL, dash=(0.01, 2))
        for i in range(6):
            pen.disc(left + r + i * (start - left - 2.4 * r) / 6, y, r, look.fill, r / 9)
        head(pen, start - 1.4 * r, y, r * 1.25)
    pen.line(start, field.y + 1, start, field.bottom - 1, width=1.2)
    y = field.middle[1]
    pen.line(goal, y - 13, goal, y + 13, width=0.7, dash=(1.5, 1.5))
    for post in (y - 13, y + 13):
        pen.disc(goal, post, 2.6, GOLD, 0.7)
    with pen.at(goal - 19, y):
        pen.shape(svg(ARROW), GRASS, 0.6)
    pen.text(say("print.signs.start"), start, box.y + 3, 5)
    pen.text(say("print.signs.goal"), goal, box.y + 3, 5)
    _dimension(pen, book.distance(course.team_m), left, start, field.bottom + 3.5)
    paced = say("print.course.paced", length=book.distance(course.length_m), n=course.paces)
    _dimension(pen, paced, start, goal, field.bottom + 3.5)
    if course.floor_m:
        end = left + needed * scale
        _dimension(pen, book.distance(needed - reach), goal, end, field.bottom + 3.5)
    if room_m:
        wall = left + room_m * scale
        pen.line(wall, field.y + 1, wall, field.bottom - 1, width=1.6, colour=ALARM, dash=(3, 3))
        room = say("print.course.room", length=book.distance(room_m))
        _dimension(pen, room, left, wall, field.bottom + 13.5)


def draw(book: Book) -> None:
    course, say = book.kit.course, book.say
    if course is None:
        return
    pen = book.page(WIDE)
    about = [course.hold, "shortened"] if course.shortened else [course.hold]
    subtitle = " ".join(say(f"print.course.{key}") for key in about)
    heading(pen, WIDE, say("print.part.course"), subtitle)
    floor(book, course, Box(0, 28, 259, 100))
    length = book.distance(course.length_m)
    needed = book.distance(course.floor_m or course.length_m + course.team_m)
    figures = (("length", length), ("paces", str(course.paces)), ("floor", needed))
    for (key, figure), tile in zip(figures, Box(0, 132, 108, 32).columns(3, 3), strict=True):
        pen.box(tile, CREAM, 0.6, 5)
        pen.text(figure, tile.middle[0], tile.y + 11, 10, narrow_to=tile.w - 7)
        pen.block(say(f"print.course.{key}"), Box(tile.x + 2, 150, tile.w - 4, 11), 3.3, "body")
    warning = Box(0, 168, 108, 22)
    if course.fits:
        vignette(pen, warning)
    else:
        pen.box(warning, WHITE, 1.2, 5, ALARM)
        pen.block(say(f"print.course.short.{course.hold}"), warning.inset(4, 2), 3.6, "bold", INK)
    text = say("print.course.steps", length=length, n=course.paces)
    steps(pen, text.splitlines(), Box(115, 132, 144, 58), 4.8)
