"""The spectators' guesses: who will win, and whether the next turn will have a clash."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee.day.model import COURSES, Day, is_practice
from referee.day.races import current
from referee.errors import Illegal, Stale, TooMany
from referee.games.wuermeln.model import Colour, Race
from referee.store.ledger import Ledger

# For each question. As many as may watch.
MOST_GUESSES = 5000
# For each race, however many turns it has.
MOST_IN_A_RACE = 100_000
# Two for each course, as an undo may bring back the race before.
RACES_KEPT = 2 * len(COURSES)
# For each course: a full hall may answer at once, and after that this many a second.
BURST, EACH_SECOND = 1000, 200
# The winner can be guessed until this turn is revealed.
LAST_TURN_FOR_WINNER = 3
WINNER = 0


Token = Annotated[str, Meta(min_length=1, max_length=40)]
Answer = Colour | Literal["clash", "no_clash"]


class Guess(Struct, frozen=True, forbid_unknown_fields=True):
    poll: int
    # Made up by the phone for this race, so that a guess that is sent again counts once.
    token: Token
    # The turn that will or will not clash, or 0 for the winner.
    turn: int
    answer: Answer


class Slip(Struct, frozen=True, forbid_unknown_fields=True):
    """The guesses that a phone has been told are counted, by turn."""

    poll: int
    token: Token
    answers: dict[Annotated[int, Meta(ge=0, le=999)], Answer]


class Guessing(Struct, frozen=True):
    """What can be guessed now. It holds no count, so a guess changes nobody's view."""

    # Sets the race apart from those of other events, whose ids may be the same.
    poll: int
    turn: int | None
    winner: bool


class GuessResult(Struct, frozen=True):
    right: int
    of: int


class GuessCounts(Struct, frozen=True):
    poll: int
    winner: dict[str, int]
    clash: dict[str, int]
    # For the last turn that was revealed, and for the winner once there is one.
    last_turn: GuessResult | None
    result: GuessResult | None


class Split(Struct, frozen=True, array_like=True):
    """What a projector shows of the tally, in few bytes. A list is empty if nobody guessed."""

    # In per cent: who picks each of the view's worms to win, and who expects a clash.
    winner: list[int] = []
    clash: int | None = None
    # How many were right and of how many: about the winner, and until then about the last turn.
    right: list[int] = []


def _share(counts: dict[str, int], answer: str) -> int:
    return round(100 * counts.get(answer, 0) / sum(counts.values()))


class _Question:
    def __init__(self) -> None:
        # By token.
        self.answers: dict[str, Answer] = {}
        self.counts: Counter[str] = Counter()

    def result(self, answer: str) -> GuessResult | None:
        return GuessResult(self.counts[answer], len(self.answers)) if self.answers else None


def _poll(day: Day, race: int) -> int:
    return round(1000 * day.races[race].started) + race


def _check_answer(turn: int, answer: Answer, worms: Iterable[Colour]) -> None:
    if answer not in (worms if turn == WINNER else ("clash", "no_clash")):
        raise Illegal("error.no_such_guess")


def guessing(ledger: Ledger, track: int) -> tuple[Guessing, Race] | None:
    """For the race on a course, if it is one to guess at."""
    day = ledger.day
    race = day.track(track).shown
    # Without an address no phone can take part.
    if not (day.settings.guessing and day.settings.codes_url) or race is None or is_practice(race):
        return None
    state = ledger.timeline(race).state
    if not isinstance(state, Race) or current.why_void(day, race):
        return None
    poll, turn = _poll(day, race), len(state.full_pad) + 1
    if state.winner:
        return Guessing(poll, None, False), state
    return Guessing(poll, turn, turn <= LAST_TURN_FOR_WINNER), state


class Guesses:
    """Counts in memory. After a restart the phones hand in their slips again."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # By poll, oldest first, and then by turn.
        self._polls: dict[int, dict[int, _Question]] = {}
        # The races from before this start, whose guesses only the phones still have.
        self._forgotten = {_poll(ledger.day, race) for race in ledger.day.races}
        # By course, when its limit on the rate of guesses is fully restored.
        self._rested = dict.fromkeys(COURSES, 0.0)

    def add(self, track: int, guess: Guess, now: float) -> None:
        open_, race = self._admit(track, guess.poll, now)
        if not (open_.winner if guess.turn == WINNER else guess.turn == open_.turn):
            raise Stale("error.guess_too_late")
        _check_answer(guess.turn, guess.answer, race.running)
        self._count(guess)

    def recount(self, track: int, slip: Slip, now: float) -> dict[int, Answer]:
        """Takes back in what a restart has lost, and gives all that counts for this phone."""
        _, race = self._admit(track, slip.poll, now)
        if slip.poll in self._forgotten:
            for turn, answer in slip.answers.items():
                _check_answer(turn, answer, race.worms)
                self._count(Guess(slip.poll, slip.token, turn, answer))
        return {
            turn: question.answers[slip.token]
            for turn, question in self._polls.get(slip.poll, {}).items()
            if slip.token in question.answers
        }

    def tally(self, track: int) -> GuessCounts:
        open_, race = self._open(track)
        winner, last_turn = self._question(open_.poll, WINNER), None
        if pad := race.full_pad:
            outcome = "clash" if pad[-1].clashed else "no_clash"
            last_turn = self._question(open_.poll, len(pad)).result(outcome)
        clash = self._question(open_.poll, open_.turn).counts if open_.turn else {}
        result = winner.result(race.winner) if race.winner else None
        return GuessCounts(open_.poll, dict(winner.counts), dict(clash), last_turn, result)

    def split(self, track: int) -> tuple[object, Split]:
        """The split, and a mark of its occasion that changes with the race but not with a guess."""
        if (found := guessing(self._ledger, track)) is None:
            return None, Split()
        (open_, race), tally = found, self.tally(track)
        judged = tally.result if race.winner else tally.last_turn
        split = Split(
            [_share(tally.winner, worm) for worm in race.worms] if tally.winner else [],
            _share(tally.clash, "clash") if tally.clash else None,
            [judged.right, judged.of] if judged else [],
        )
        return (open_, tuple(race.worms), split.right), split

    def _open(self, track: int) -> tuple[Guessing, Race]:
        if (found := guessing(self._ledger, track)) is None:
            raise Illegal("error.no_guessing")
        return found

    def _admit(self, track: int, poll: int, now: float) -> tuple[Guessing, Race]:
        rested = max(self._rested[track], now) + 1 / EACH_SECOND
        if rested - now > BURST / EACH_SECOND:
            raise TooMany("error.guesses_too_fast")
        self._rested[track] = rested
        open_, race = self._open(track)
        if poll != open_.poll:
            raise Stale("error.guess_too_late")
        return open_, race

    def _count(self, guess: Guess) -> None:
        """A token's first answer stands."""
        questions = self._polls[guess.poll] = self._polls.pop(guess.poll, {})
        if len(self._polls) > RACES_KEPT:
            del self._polls[next(iter(self._polls))]
        question = questions.setdefault(guess.turn, _Question())
        if guess.token in question.answers:
            return
        in_race = sum(len(each.answers) for each in questions.values())
        if len(question.answers) >= MOST_GUESSES or in_race >= MOST_IN_A_RACE:
            raise TooMany("error.guesses_full")
        question.answers[guess.token] = guess.answer
        question.counts[guess.answer] += 1

    def _question(self, poll: int, turn: int) -> _Question:
        return self._polls.get(poll, {}).get(turn) or _Question()
