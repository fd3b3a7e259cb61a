"""The PDF while it is drawn: its pages, and the names that could not go on them."""

from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from printables.errors import Unprintable
from printables.kit import Kit, Member, Team
from printables.lettering import Lettering, tidy
from printables.look import Look, team_look
from printables.pen import Box, Pen

# What A4 and Letter share within margins of 10 mm. One layout, centred, serves both.
TALL = Box(0, 0, 190, 259)
WIDE = Box(0, 0, 259, 190)


def joined(*words: str) -> str:
    return " · ".join(filter(None, words))


class Book:
    def __init__(self, kit: Kit, letters: Lettering, *, two_sided: bool) -> None:
        self.kit = kit
        self.say = kit.say
        self.pages = 0
        self._paper = A4 if kit.paper == "a4" else LETTER
        self._letters = letters
        self._two_sided = two_sided
        self._left_out: dict[Unprintable, None] = {}
        self._file = BytesIO()
        # Left to itself, reportlab names Helvetica on every page without embedding it.
        font = letters.fonts("", "display")[0].fontName
        self._canvas = Canvas(self._file, self._paper, initialFontName=font)  # type: ignore[arg-type]
        self._canvas.setTitle(kit.say("print.game"))
        self._canvas.setAuthor(kit.say("app"))
        self._canvas.setViewerPreference("PrintScaling", "None")
        if two_sided:
            self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        self.pen = Pen(self._canvas, letters, kit.mono)

    def page(self, area: Box = TALL, *, reverse: bool = False) -> Pen:
        """Starts a sheet, or with `reverse` the back of the last one if there are backs."""
        if not reverse:
            self.finish_sheet()
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        width, height = self._paper if area == TALL else self._paper[::-1]
        self._canvas.setPageSize((width, height))
        self._canvas.transform(mm, 0, 0, -mm, (width - area.w * mm) / 2, (height + area.h * mm) / 2)
        return self.pen

    def finish_sheet(self) -> None:
        # A blank reverse keeps one hat from being printed on the back of another.
        if self._two_sided and self.pages % 2:
            self.page(reverse=True)

    def save(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def look(self, colour: str) -> Look:
        return team_look(self.kit, colour)

    @property
    def left_out(self) -> tuple[Unprintable, ...]:
        return tuple(self._left_out)

    def name(self, name: str, who: str, team: str | None = None, hat: int | None = None) -> str:
        """Every text of the user's comes through here. One that would print wrongly becomes ""."""
        name = tidy(name)
        if reason := self._letters.flaw(name):
            problem = self.say(f"print.error.{reason}", who=who, name=name)
            remedy = self.say(f"print.remedy.{reason}")
            self._left_out[Unprintable(name, reason, who, team, hat, problem, remedy)] = None
            return ""
        return name

    def label(self, words: str) -> str:
        return self.name(words, self.say("print.who.label"))

    def team_name(self, colour: str, name: str, heat: str = "") -> str:
        team = joined(heat, self.say(f"worm.{colour}"))
        return self.name(name, self.say("print.who.team", team=team), colour)

    def member_name(self, team: Team, member: Member) -> str:
        word = joined(team.heat, self.say(f"worm.{team.colour}"))
        who = self.say("print.who.hat", team=word, hat=member.hat)
        return self.name(member.name, who, team.colour, member.hat)

    def wearer(self, team: Team, member: Member) -> str:
        """Such as "hat 5, Maria"."""
        name = self.member_name(team, member)
        return ", ".join(filter(None, (self.say("print.hat", hat=member.hat), name)))

    def caption(self, team: Team) -> str:
        """What tells a team from others of its colour."""
        heat = self.label(team.heat).replace(" ", "\N{NO-BREAK SPACE}")
        return joined(heat, self.team_name(team.colour, team.name, team.heat))

    def decimal(self, value: float) -> str:
        return f"{value:.1f}".removesuffix(".0").replace(".", self.say("print.decimal"))

    def distance(self, metres: float) -> str:
        if self.kit.course and self.kit.course.units == "ft":
            return self.say("print.feet", length=round(metres / 0.3048))
        return self.say("print.metres", length=self.decimal(metres))
