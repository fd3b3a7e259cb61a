"""Reads a list on a fixed day, and puts what came of it into few words."""

from datetime import date

from referee.catalogue import render
from referee.day.people.lists import ListChoices, preview
from referee.day.people.person import called_name
from referee.day.people.stature import is_child, stretch_cm

TODAY = date(2026, 6, 15)


def read(data, known=(), **choices):
    return preview(data, ListChoices(**choices), known, TODAY)


def described(reading):
    """Such as "Nora Falk: Nora 124 child 2a", with the class and the group last."""
    assert not reading.question, render(reading.question.text, "en")
    return [
        " ".join(
            f"{p.name}: {called_name(p)} {stretch_cm(p):g} {'child' * is_child(p)}"
            f" {p.club} {p.group}".split()
        )
        for p in reading.people
    ]


def left_out(reading):
    return {row.row: render(row.why, "en") for row in reading.rows if not row.ticked}


def marked(reading):
    return {
        (row.row, column): render(problem, "en")
        for row in reading.rows
        for column, problem in row.problems.items()
    }
