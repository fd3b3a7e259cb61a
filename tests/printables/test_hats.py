from dataclasses import replace

import pytest

from printables import Official, PrintedMember, PrintedTeam
from tests.printables.pages import marks_across, marks_down, printed
from tests.printables.samples import STANDARD_TEAMS, kit

NUMBER_PLATE = (95, 8.5, 171, 80)
TEN = PrintedTeam("red", members=tuple(map(PrintedMember, range(1, 11))), setter=PrintedMember(11))


def test_every_number_is_60_mm_tall_and_repeated_round_the_band():
    pages = printed(kit(teams=(TEN,), officials=()), "hats")
    assert len(pages) == 11
    for number, page in enumerate(pages, 1):
        ((_, height),) = marks_down(page.drawing(), NUMBER_PLATE)
        assert height >= 60
        assert len([y for _, y in page.places(str(number)) if y > 135]) >= 10


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_band_closes_at_each_size_from_48_to_64_cm(paper):
    (page,) = printed(kit(teams=STANDARD_TEAMS[:1], hat=1, paper=paper), "hats")
    drawing = page.drawing(8)

    def coloured(y, right=259):
        """From the first to the last edge of colour on a line, which leaves out a white tab."""
        line = marks_across(drawing, (0, y, right, y + 0.2), 8, darker_than=200)
        wide = [(start, length) for start, length in line if length > 1]
        return wide[0][0], sum(wide[-1])

    (left, right), strip_a, strip_b = coloured(117.6, 192), coloured(124.4), coloured(160)
    ticks = [
        32 + start + length / 2 for start, length in marks_across(drawing, (32, 152, 230, 153.5), 8)
    ]
    # Strip B's free end lies on a tick, and hides all of strip A that is beyond it.
    rest = right - left + strip_b[1] - strip_b[0]
    sizes = [(rest + strip_a[1] - tick) / 10 for tick in ticks]
    assert sizes == pytest.approx(range(64, 47, -1), abs=0.3)
    assert ticks[0] - strip_a[0] > 20, "too little overlap to tape"
    margin = page.margins()[0]
    for size, tick in zip(range(64, 47, -1), ticks, strict=True):
        assert any(abs(x - margin - tick) < 1.5 for x, _ in page.places(str(size)))


def test_neighbours_follow_the_ring():
    team = PrintedTeam(
        "blue",
        "Wrigglers",
        "Heat 2",
        (PrintedMember(1, "Ada"), PrintedMember(2), PrintedMember(4, "Tom")),
    )
    first, second, last = (page.text for page in printed(kit(teams=(team,), officials=()), "hats"))
    assert "In front of me: hat 4, Tom Behind me: hat 2" in first
    assert "In front of me: hat 1, Ada Behind me: hat 4, Tom" in second
    assert "In front of me: hat 2 Behind me: hat 1, Ada" in last


def test_the_heat_and_the_team_name_stay_on_the_hat_once_it_is_cut_out():
    team = replace(TEN, name="Wrigglers", heat="Heat 2")
    (page,) = printed(kit(teams=(team,), hat=3), "hats")
    ((x, y),) = page.places("Wrigglers")
    left, top, *_ = page.margins()
    assert x - left < 190 and y - top < 119
    assert "Heat 2" in page.text


def test_setters_and_officials_have_hats_that_say_their_job():
    officials = (Official("referee", "Noor"), Official("posts"), Official("assistant"))
    *_, setter, referee, posts, assistant = printed(kit(teams=(TEN,), officials=officials), "hats")
    assert "Die setter" in setter.text and "Behind me" not in setter.text
    assert "Referee" in referee.text and "Noor" in referee.text
    assert "Post mover" in posts.text
    assert "Assistant" in assistant.text
