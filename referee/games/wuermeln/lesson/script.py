"""What the lesson shows and says. Its bids are picked to work whichever faces are blocked."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import cycle
from math import radians

from msgspec import Struct

from referee.games.game import word
from referee.games.wuermeln import commands as do
from referee.games.wuermeln.lesson.floor import FACE_DOWN, GOAL_WIDTH, LANES, LessonRace, Picture
from referee.games.wuermeln.model import FACES, NUMBERS, Colour, Face
from referee.phrase import Phrase, Value

# Long enough to say a caption. A move takes a beat for each runner, and a pause at either end.
SCENE_SECONDS, BEAT_SECONDS, PAUSE_BEATS = 5.5, 0.7, 3
WALKING_BEAT_SECONDS = 1.1
SWING_DEGREES = -45
# How Yellow turns across Red's lane, and Blue into the goal.
ACROSS, INTO_GOAL = (-45, -90, -90), (-25, SWING_DEGREES, SWING_DEGREES)
# How much floor is in sight beyond a worm's own length, in steps.
SIGHT = 8.5


class LessonScene(Struct, frozen=True):
    name: str
    caption: Phrase
    seconds: float
    # The worms that it is about.
    worms: Sequence[Colour]
    # One for each beat. The last one stays.
    pictures: list[Picture]
    # Where the part of the floor that is in sight begins.
    left: float


class Lesson(Struct, frozen=True):
    scenes: list[LessonScene]
    beat_seconds: float
    # In steps: how much floor is in sight, and the goal.
    width: float
    goal_width: float
    elbows: bool
    ribbons: bool
    walking: bool


@lru_cache(maxsize=8)
def lesson(
    size: int,
    elbows: bool,
    blocked: tuple[Face, ...],
    rolled: bool,
    setters: bool,
    *,
    ribbons: bool = False,
    walking: bool = False,
) -> Lesson:
    """`rolled` is for an event whose extra dice block other faces in each turn."""
    beat = WALKING_BEAT_SECONDS if walking else BEAT_SECONDS
    fresh = partial(_Script, size, blocked, setters, beat)
    script = fresh()
    scenes = [
        fresh().aim(),
        script.scene("ribbons" if ribbons else "elbows" if elbows else "hands"),
        *[script.scene("walking")] * walking,
        *script.opening(rolled),
        *script.move_and_clash(),
        *script.x_and_seven(),
        *script.finish(),
        fresh().scene("practice"),
    ]
    return Lesson(scenes, beat, script.width, GOAL_WIDTH, elbows, ribbons, walking)


class _Script:
    def __init__(self, size: int, blocked: tuple[Face, ...], setters: bool, beat: float) -> None:
        self.setters, self.beat = setters, beat
        self.blocked, self.width = blocked, max(size, 5) + SIGHT
        self.open = [face for face in FACES if face not in blocked]
        # At most two faces are blocked, which leaves three numbers.
        self.low, self.middle, self.high = self.open[:3]
        self.goal_at = 2 * int(self.low) + 6.5
        self.floor = LessonRace(size, blocked, setters, self.goal_at)
        self.left = -size - 0.5

    def scene(
        self,
        name: str,
        worms: Sequence[Colour] = (),
        after: Sequence[Picture] = (),
        /,
        **values: Value,
    ) -> LessonScene:
        """The floor as it stands, or else the pictures given."""
        pictures = [*after] or [self.floor.picture()]
        seconds = max(SCENE_SECONDS, self.beat * (len(pictures) - 1 + PAUSE_BEATS))
        caption = Phrase(f"lesson.{name}", worms=[word(worm) for worm in worms], **values)
        return LessonScene(name, caption, round(seconds, 1), worms, pictures, round(self.left, 2))

    def moved(self, colour: Colour, bend: Sequence[float] = ()) -> list[Picture]:
        return [self.floor.picture(), *self.floor.run(colour, bend)]

    def look_at(self, place: float) -> None:
        """Pans no further than it must to have this place in sight."""
        self.left = max(self.left, place + 1.2 - self.width)

    def aim(self) -> LessonScene:
        """The end of a race, before any rule: the middle worm goes through the goal."""
        floor = self.floor
        floor.line_up("red", self.goal_at - 3)
        floor.line_up("yellow", self.goal_at + 0.5 - int(self.low))
        floor.line_up("blue", self.goal_at - 4)
        floor.reveal({"red": self.middle, "yellow": self.low, "blue": self.middle})
        floor.cards = {}
        self.look_at(self.goal_at + 0.5)
        return self.scene("aim", ["yellow"], self.moved("yellow"))

    def opening(self, rolled: bool) -> Iterator[LessonScene]:
        if self.setters:
            self.floor.setters_in_sight = True
            yield self.scene("setter")
        self.floor.cards = dict.fromkeys(LANES, FACE_DOWN)
        if self.blocked:
            yield self.scene("bid_some")
            self.floor.cards = dict(zip(LANES, cycle(self.blocked)))
            self.floor.struck = [*LANES]
            yield self.scene("blocked", faces=self.blocked, n=len(self.blocked))
        else:
            yield self.scene("bid", low=NUMBERS[0], high=NUMBERS[-1])
        if rolled:
            yield self.scene("rolled")

    def move_and_clash(self) -> Iterator[LessonScene]:
        floor = self.floor
        floor.reveal({"red": self.low, "yellow": self.middle, "blue": self.middle})
        yield self.scene("reveal", ["red"], face=self.low)
        yield self.scene("move", ["red"], self.moved("red"), face=self.low)
        yield self.scene("steers" if self.setters else "head", ["red"], hat=floor.head_hat("red"))
        assert floor.race.verdict
        floor.struck = clashed = floor.race.verdict.clashed
        yield self.scene("clash", clashed, face=self.middle)
        before = floor.picture()
        for colour in clashed:
            floor.pass_die(colour)
        if self.setters:
            yield self.scene("vote")
            floor.setters_in_sight = False
        else:
            yield self.scene("die_back", clashed, [before, floor.picture()])
        floor.do(do.NextTurn())

    def x_and_seven(self) -> Iterator[LessonScene]:
        floor, x, seven = self.floor, "X" in self.open, "7" in self.open
        top: Face = "7" if seven else self.high
        floor.reveal({"red": self.low, "yellow": top, "blue": "X" if x else self.middle})
        if x:
            if floor.race.phase == "choosing":
                floor.do(do.Choose(int(self.middle)))
            before = floor.picture()
            floor.cards["blue"] = f"X{self.middle}"
            yield self.scene("x", ["blue"], [before, before, floor.picture()], face=self.middle)
        pictures = self.moved("red")
        pictures += floor.run("blue")
        self.look_at(floor.head("red").real)
        yield self.scene("order", ["red", "blue"], pictures, low=self.low, high=self.middle)
        if x:
            left, before = self.left, floor.picture()
            self.look_at(self.goal_at)
            floor.do(do.Gate("right", SWING_DEGREES))
            yield self.scene("swing", ["blue"], [before, before, floor.picture()])
            self.left = left
        pictures = self.moved("yellow")
        hat, whole = floor.head_hat("yellow"), len(floor.race.worms["yellow"].line) == int(top)
        name = "seven" if seven and whole else "long_move"
        yield self.scene(name, ["yellow"], pictures, hat=hat, face=top)
        floor.do(do.NextTurn())
        floor.cards = {c: worm.barred[0] for c, worm in floor.race.worms.items() if worm.barred}
        floor.struck = [*floor.cards]
        if x and seven:
            yield self.scene("not_again", floor.struck)
        elif floor.cards:
            yield self.scene("not_this_again", floor.struck, face=[*floor.cards.values()])

    def finish(self) -> Iterator[LessonScene]:
        """Some turns on, with each worm placed for what is to happen to it."""
        floor = self.floor
        middle, degrees = floor.goal
        barrier, into_goal = self.goal_at - 3.9, INTO_GOAL if degrees else (-45, -45, -25)
        through = middle + rect(0.5, radians(degrees))
        floor.line_up("red", barrier - 2)
        floor.line_up("yellow", barrier - _along(self.low, ACROSS))
        floor.line_up("blue", through.real - _along(self.high, into_goal))
        floor.reveal({"red": self.middle, "yellow": self.low, "blue": self.high})
        self.look_at(self.goal_at + 0.5)
        yield self.scene("across", ["yellow"], self.moved("yellow", ACROSS))
        floor.do(do.Short("red", 1))
        yield self.scene("stuck", ["red"], self.moved("red"))
        pictures = self.moved("blue", into_goal)
        floor.do(do.Win("blue"))
        yield self.scene("win", ["blue"], pictures)


def _along(face: Face, bend: Sequence[float]) -> float:
    """How far along the course a move gets that ends in this bend."""
    return int(face) - len(bend) + sum(rect(1, radians(way)).real for way in bend)
