"""From a setup to the first turn."""

from collections.abc import Mapping
from random import Random
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from referee.errors import Malformed
from referee.games.game import Crew
from referee.games.wuermeln import dice
from referee.games.wuermeln.events import Started
from referee.games.wuermeln.model import (
    COLOURS,
    FACES,
    MAX_SIZE,
    MIN_SIZE,
    MIN_WORMS,
    STANDARD_SIZE,
    Colour,
    Entry,
    ExtraDice,
    Face,
    RaceSettings,
    Setup,
    Worm,
)

HOT_AND_COOL: tuple[tuple[Colour, ...], ...] = (("red", "yellow"), ("blue", "green"))
FOR_TWO = tuple(colour for seat in HOT_AND_COOL for colour in seat)


class RaceOptions(Struct, frozen=True):
    """What a setup may hold, for the screens that offer one."""

    colours: tuple[Colour, ...]
    two_player: tuple[Colour, ...]
    faces: tuple[Face, ...]
    sizes: tuple[int, ...]
    standard_size: int
    extra_dice: tuple[ExtraDice, ...]
    # The extra dice for each number of worms that can race.
    dice_counts: dict[int, int]


OPTIONS = RaceOptions(
    colours=COLOURS,
    two_player=FOR_TWO,
    faces=FACES,
    sizes=tuple(range(MIN_SIZE, MAX_SIZE + 1)),
    standard_size=STANDARD_SIZE,
    extra_dice=get_args(ExtraDice),
    dice_counts={worms: dice.count(worms) for worms in range(MIN_WORMS, len(COLOURS) + 1)},
)


def start(setup: Setup, crews: Mapping[str, Crew], rng: Random) -> list[Started]:
    """`crews` replaces the plain hats of any worm whose people are already known."""
    for_two = setup.format == "two_player"
    entries = setup.worms or tuple(map(Entry, FOR_TWO if for_two else COLOURS))
    colours = [entry.colour for entry in entries]
    if len(set(colours)) < len(colours):
        raise Malformed("error.colour_twice")
    if for_two and set(colours) != set(FOR_TWO):
        raise Malformed("error.two_player_colours")
    live = setup.format == "live"
    worms = {e.colour: _worm(crews.get(e.colour) or _crew(e)) if live else Worm() for e in entries}
    settings = _settings(setup, HOT_AND_COOL if for_two else tuple((c,) for c in colours))
    return [Started(settings, worms, dice.before_bids(settings, rng))]


def _crew(entry: Entry) -> Crew:
    return Crew(tuple(range(1, entry.size + 1)), entry.size + 1 if entry.setter else None)


def _worm(crew: Crew) -> Worm:
    return Worm(
        line=crew.hats,
        holder=crew.setter or crew.hats[0],
        setter=crew.setter,
        last_hat=max(crew.all_hats),
        setter_stays=crew.setter_stays,
    )


def _settings(setup: Setup, seats: tuple[tuple[Colour, ...], ...]) -> RaceSettings:
    worms = sum(map(len, seats))
    unused = dice.count(worms)
    rule = (setup.extra_dice or "fixed") if unused else "none"
    settings = RaceSettings(
        format=setup.format,
        assistants=setup.assistants,
        extra_dice=rule,
        dice_count=0 if rule == "none" else unused,
        real_dice=setup.dice == "real" and rule in ("before", "after"),
        fixed=dice.fixed_faces(worms) if rule == "fixed" else (),
        seats=seats,
    )
    if not setup.blocked:
        return settings
    if rule != "fixed":
        raise Malformed("error.blocked_needs_fixed")
    return replace(settings, fixed=dice.entered(settings, setup.blocked))
