"""What the referee reads aloud, for this event's grip, worms and extra dice."""

from printables.book import TALL, Book
from printables.furniture import heading, steps
from printables.palette import GRASS
from printables.pen import Box


def grip(book: Book) -> str:
    return book.say(f"print.grip.{book.kit.course.hold if book.kit.course else 'hands'}")


def extra_dice(book: Book) -> list[str]:
    """A sentence for each size of race in which faces are blocked."""
    say, sentences = book.say, []
    for dice in book.kit.play.extra_dice:
        faces = f" {say('and')} ".join(dice.faces)
        rule = say(f"print.dice.{dice.when}", faces=faces, n=dice.count)
        sentences.append(say("print.dice.only", n=dice.worms, rule=rule) if dice.worms else rule)
    return sentences


def draw(book: Book) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say("print.briefing.title"), say("print.briefing.subtitle"))
    play, course = book.kit.play, book.kit.course
    bidder = "setter" if play.setters and not play.mixed else "die"
    ribbons = course is not None and course.hold == "ribbons"
    lines = [
        say("print.briefing.worms", grip=grip(book)),
        *[say("print.briefing.ribbons")] * ribbons,
        *[say("print.briefing.walking")] * play.walking,
        say(f"print.briefing.bid.{bidder}"),
        *[say("print.players.setter")] * play.mixed,
        *extra_dice(book),
        say(f"print.briefing.clash.{bidder}"),
        say(f"print.briefing.move.{bidder}"),
        *say("print.briefing.rest").splitlines(),
    ]
    steps(pen, lines, Box(2, 33, 186, 190), 7.8)
    pen.box(Box(0, 228, 190, 31), None, 1.6, 8, GRASS)
    pen.block(
        say("print.briefing.go.setter" if play.setters else "print.briefing.go.die"),
        Box(8, 231, 174, 25),
        15,
    )
