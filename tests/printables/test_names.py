import pytest

from printables import PARTS, Member, Team, UnprintableNames, UnusableFont, make_pdf
from tests.printables.fonts import font_with
from tests.printables.pages import marks_across, printed, read, text_of
from tests.printables.samples import AWKWARD, LONG, event, kit


def wearing(name, **options):
    team = Team("red", members=(Member(1, name), Member(2), Member(3)))
    return kit(teams=(team,), hat=1, **options)


def left_out(name, **options):
    return make_pdf(wearing(name, numbers_only=True, **options), ["hats"]).left_out


def letters(text):
    # A line that ends in a hyphen is read back with a control character for it.
    return "".join(c for c in text if c.isprintable() and c not in " -")


@pytest.mark.parametrize("name", [*AWKWARD, "Ελένη", "W" * 100])
def test_a_name_prints_whole_and_inside_its_plate(name):
    (page,) = printed(wearing(name), "hats")
    assert letters(name) in letters(page.text)
    marks = marks_across(page.drawing(), (10.5, 90, 180, 104))
    assert marks[0][0] > 1 and sum(marks[-1]) < 168.5


def test_a_long_name_is_whole_in_every_part_that_names_people():
    whole = event(names=(LONG,) * 7)
    for part in ("roster", "slips", "results", "certificates"):
        assert letters(LONG) in letters(text_of(printed(whole, part))), part


def test_loose_accents_are_joined_and_invisible_characters_dropped():
    (page,) = printed(wearing("Ju\u0308r\u200bgen\u202e\tO\ufe0f"), "hats")
    assert "Jürgen O" in page.text


@pytest.mark.parametrize(
    ("name", "reason", "remedy"),
    [
        ("李明", "glyphs", "supply a TrueType font"),
        ("שרה", "shaping", "spell the name in other letters"),
        ("Ali محمد", "shaping", "spell the name in other letters"),
        ("प्रिया", "shaping", "spell the name in other letters"),
    ],
)
def test_a_name_that_would_print_wrongly_is_refused_with_its_owner_and_remedy(name, reason, remedy):
    with pytest.raises(UnprintableNames) as refusal:
        make_pdf(wearing(name), ["hats"])
    (found,) = refusal.value.names
    assert (found.name, found.reason, found.team, found.hat) == (name, reason, "red", 1)
    for words in ("Red, hat 1", name, remedy, "number alone"):
        assert words in str(refusal.value)
    assert left_out(name) == (found,)


def test_numbers_only_gives_the_nameless_hat():
    made = make_pdf(wearing("李明", numbers_only=True), ["hats"])
    assert [found.name for found in made.left_out] == ["李明"]
    assert read(made.pdf)[0].picture() == printed(wearing(""), "hats")[0].picture()


def test_no_part_lets_such_a_name_through():
    pages = printed(event(names=("שרה", "李明") * 3, numbers_only=True), *PARTS)
    assert not set("שרה李明\0\ufffd") & set(text_of(pages))


def test_a_name_stops_only_the_parts_that_show_it():
    assert make_pdf(wearing("李明"), ["cards", "pad"]).pages == 7


def test_a_supplied_font_draws_what_ours_lack_and_is_then_forgotten():
    (page,) = printed(wearing("李明 Li", font=font_with("李明")), "hats")
    assert "李明 Li" in page.text
    assert left_out("李明", font=font_with("王"))
    assert left_out("李明")


def test_no_font_cures_a_right_to_left_name():
    (found,) = left_out("שרה", font=font_with("שרה"))
    assert found.reason == "shaping"


@pytest.mark.parametrize(
    "font", [b"", b"not a font", font_with("李")[:40_000]], ids=["empty", "text", "cut short"]
)
def test_a_file_that_is_no_usable_font_is_refused(font):
    with pytest.raises(UnusableFont, match="TrueType"):
        make_pdf(wearing("Ada", font=font), ["hats"])
