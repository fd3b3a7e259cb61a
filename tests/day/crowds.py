"""Seeded lists of people."""

from random import Random

from referee.day.people.person import Person


def crowd(count, seed=0):
    """Measured to the centimetre, and a fifth of them children."""
    chance = Random(seed)
    people = [
        Person(f"Child {n}", span_cm=chance.randint(105, 149), kind="child")
        if n % 5 == 0
        else Person(f"Adult {n}", span_cm=round(chance.gauss(173, 10)), kind="adult")
        for n in range(count)
    ]
    chance.shuffle(people)
    return people


def family(label, adults, children=0):
    return [Person(label, kind="adult", group=label)] * adults + [
        Person(label, kind="child", group=label)
    ] * children
