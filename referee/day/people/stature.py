"""How much of a worm a person makes, from whatever is known about them."""

from referee.day.people.person import Kind, Person

_USUAL_CM: dict[Kind, float] = {"child": 130.0, "adult": 170.0, "tall": 195.0}
_CHILD_BELOW_CM = 150
_TALL_FROM_CM = 190


def stretch_cm(person: Person) -> float:
    """Fingertip to fingertip, which is close to a person's height."""
    return person.span_cm or person.height_cm or _USUAL_CM[person.kind or "adult"]


def is_measured(person: Person) -> bool:
    return bool(person.span_cm or person.height_cm)


def is_child(person: Person) -> bool:
    return person.kind == "child" if person.kind else stretch_cm(person) < _CHILD_BELOW_CM


def is_tall(person: Person) -> bool:
    return person.kind == "tall" or (not is_child(person) and stretch_cm(person) >= _TALL_FROM_CM)
