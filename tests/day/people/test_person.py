import msgspec
import pytest

from referee.day.people.person import Person, called_name, checked, corrected, tidy
from referee.day.people.stature import is_child, stretch_cm
from tests.day.refusals import refusal

CALLED = {
    "Nora": "Nora|Nora Falk|Falk, Nora|Falk,Nora Marie|FALK Nora|Nora FALK|Frau Nora Falk"
    "|Prof. Dr. med. Nora Falk|Falk, Dr. Nora|Dr.Nora Falk|Nora Falk, PhD|Falk, Nora, Jr."
    "|DE LA TOUR Nora|de VILLE Nora|Mme LI Nora|van der Berg, Nora|(Dr) Nora Falk|Nora K.|NG Nora"
    "|n.falk@example.org Nora|Nora <n@example.org>|Nora.Falk|Nora_Falk|“Nora” Falk|Nora Falk,",
    "Phil": "Phil Roy|Dr. phil. Phil Roy|Phil Roy, jun.",
    "AJ": "AJ Falk",
    "N.": "N. Falk|Falk, N.|N.Falk",
    "NORA": "NORA FALK|NORA",
    "Jean-Luc": "M. Jean-Luc Roy|ROY Jean-Luc",
    "": "|Frau Falk|Dr. Falk|Mr and Mrs Falk|Mr & Mrs Falk|Herr von Falk|Familie Falk|Falk family"
    "|Falk, Dr.|Mr Falk Jr.|nora@example.org|M. ROY|www.example.org|The Falks",
}


@pytest.mark.parametrize("called", CALLED)
def test_the_hall_sees_no_title_surname_or_address(called):
    names = CALLED[called].split("|")
    assert {name: called_name(Person(name)) for name in names} == dict.fromkeys(names, called)


def test_a_chosen_name_wins():
    assert called_name(Person("Nora Falk", called="Big N")) == "Big N"


def test_no_field_keeps_an_address():
    mail = "n.o'falk+x@mail.example.org"
    person = Person(
        f" Nora\tFalk <{mail}>", group=mail, team=f"A ({mail})", club=f"2a, {mail}", called=mail
    )
    assert checked(person) == Person("Nora Falk", team="A", club="2a")


@pytest.mark.parametrize("label", ["none", "None.", "n/a", "-", "keine", "No", "aucun"])
def test_none_is_no_group(label):
    assert checked(Person("Nora", group=label, team=label, club=label)) == Person("Nora")


def test_limits_count_after_normalising():
    grows = "\u0958" * 60
    assert "longer than 100" in refusal(tidy, grows)
    for field in ("name", "group", "team", "club", "called"):
        assert "longer than 100" in refusal(checked, Person(**{field: grows}))


def test_a_corrected_height_beats_the_span_that_format_1_made_of_a_pasted_one():
    row = '{"name":"Nora","span_cm":150.0,"height_cm":null,"kind":null,"group":"","team":""}'
    saved = msgspec.json.decode(row, type=Person)
    assert stretch_cm(corrected(saved, Person("Nora", 150, 181))) == 181
    assert stretch_cm(corrected(saved, Person("Nora", 178, 181))) == 178
    assert stretch_cm(corrected(saved, Person("Nora", 150, group="Falk"))) == 150


def test_a_correction_drops_what_would_overrule_it():
    child = Person("Nora Falk", kind="child", age=7, called="Nono")
    assert stretch_cm(corrected(child, Person("Nora Falk", kind="adult", age=7))) == 170
    assert called_name(corrected(child, Person("Nora Falke", called="Nono"))) == "Nono"
    assert called_name(corrected(child, Person("Tim Roy", called="Nono"))) == "Tim"


def test_length_follows_from_age():
    lengths = [stretch_cm(Person(age=age)) for age in range(18)]
    assert lengths == sorted(lengths)
    assert (lengths[5], lengths[7], lengths[12], lengths[17]) == (113, 124, 153, 169)
    assert [is_child(Person(age=age)) for age in (12, 13)] == [True, False]
    assert stretch_cm(Person(age=7, height_cm=131)) == 131
