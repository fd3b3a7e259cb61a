"""Kits to print, for the tests, the benchmark and the pictures in the docs."""

from dataclasses import replace
from functools import partial
from typing import Any

from printables import (
    STANDARD_TEAMS,
    Bid,
    Course,
    Kit,
    Member,
    Official,
    Poster,
    Race,
    Results,
    Runner,
    Standing,
    Team,
    Turn,
    Winner,
)
from referee import catalogue

COLOURS = [team.colour for team in STANDARD_TEAMS]
LONG = "Maximiliane Wolfeschlegelsteinhausenbergerdorff-Hohenzollern"
AWKWARD = ("Jürgen", "Łukasz", "Дмитрий", "a<b", LONG, "Nguyễn Thị", "<img src='x'/>")
PLAIN = ("Maria", "Tom", "Ada", "Jürgen", "Noor", "Łukasz", "Bea", "Kofi", "Ines")
POSTER = Poster("http://192.168.1.20:8080/watch#Zk3-w_9QpLm2Xa7c", "Hall; 2", 'wo:rm"s\\,1')


def kit(language: catalogue.Language = "en", **options: Any) -> Kit:
    say = partial(catalogue.say, language)
    return Kit(say, catalogue.identities(), catalogue.STATIC / "vendor", **options)


def teams(count: int, names: tuple[str, ...] = PLAIN) -> tuple[Team, ...]:
    return tuple(
        Team(
            COLOURS[i % 5],
            name=f"{names[(i + 4) % len(names)]} & Co",
            heat=f"Heat {i // 5 + 1}",
            members=tuple(
                Member(hat, names[(2 * i + hat - 1) % len(names)], 115 + (i * 31 + hat * 47) % 80)
                for hat in range(1, 8)
            ),
            link=f"http://192.168.1.20:8080/team#{i:03}-w_9QpLm2Xa7cT4vB8n",
        )
        for i in range(count)
    )


def event(
    language: catalogue.Language = "en", names: tuple[str, ...] = PLAIN, **options: Any
) -> Kit:
    """A kit with something for every part."""
    first, *others = teams(5, names)
    worms = tuple(Runner(team.colour, team.name) for team in (first, *others))
    pad = (
        Turn((Bid("3"), Bid("5", "clashed"), Bid("5", "clashed"), Bid("7"), Bid("X")), 4),
        Turn((Bid("5"), Bid("X"), Bid("pass", "void"), Bid("7", "void"), Bid("")), 6, ("3", "4")),
    )
    garden = (Runner("red", names[0], 48), Runner("blue", names[4], 39))
    results = Results(
        tuple(
            Standing(i + 1, w.colour, w.name, int(i == 0), 1, "Final") for i, w in enumerate(worms)
        ),
        (Race("Final", worms, "red", True, pad * 2), Race("Da ist der Wurm drin", garden, "red")),
        (Winner("Final", "red", first.name, tuple(member.name for member in first.members)),),
    )
    whole = kit(
        language,
        teams=(replace(first, setter=Member(12, names[1])), *others),
        officials=(Official("referee", names[2]), Official("posts")),
        poster=POSTER,
        course=Course(38.5, 11, 51, room_m=44, fits=False, floor_m=51.9),
        results=results,
    )
    return replace(whole, **options)
