from dataclasses import replace

import pytest
from PIL import ImageStat

from printables import Official, PrintedMember, PrintedTeam
from printables.hat_pattern import CUTS, FOLDS, FRONT, NOTCH, SIZES_CM, slot
from tests.printables.pages import inked, marks_down, printed
from tests.printables.samples import STANDARD_TEAMS, kit

NUMBER_PLATE = (95, 109, 157, 177)
TEN = PrintedTeam("red", members=tuple(map(PrintedMember, range(1, 11))), setter=PrintedMember(11))


def test_every_number_is_60_mm_tall_and_repeated_round_the_band():
    pages = printed(kit(teams=(TEN,), officials=()), "hats")
    assert len(pages) == 11
    for number, page in enumerate(pages, 1):
        ((_, height),) = marks_down(page.drawing(), NUMBER_PLATE)
        assert height >= 60
        on_straps = [x for x, _ in page.places(str(number)) if not 29 < x < 181]
        assert len(on_straps) >= 5


@pytest.fixture(params=["a4", "letter"])
def page(request):
    return printed(kit(teams=STANDARD_TEAMS[:1], hat=1, paper=request.param), "hats")[0]


def margins(page):
    """From the paper's edges to the pattern's corner."""
    return (page.width - 190) / 2, (page.height - 259) / 2


def mirrored(point, line):
    start, along = complex(*line[:2]), complex(*line[2:]) - complex(*line[:2])
    return start + along * ((point - start) / along).conjugate()


def folded(x, y):
    """Where a point of a strap lies in the finished hat, seen from the front."""
    left, right, front = FOLDS
    return mirrored(mirrored(complex(x, y), left if x < 95 else right), front)


def test_every_line_of_the_pattern_is_on_the_paper(page):
    ink, (left, top) = inked(page.picture(8).convert("L"), 200), margins(page)
    for line in (*CUTS, *FOLDS, NOTCH, *map(slot, SIZES_CM)):
        start, end = complex(*line[:2]), complex(*line[2:])
        points = [complex(left, top) + start + (end - start) * i / 200 for i in range(200)]
        assert sum(bool(ink.getpixel((8 * p.real, 8 * p.imag))) for p in points) > 100, line


def test_the_folded_band_closes_level_at_each_size_from_48_to_64_cm(page):
    left, top = margins(page)
    mouth, tab = folded(*NOTCH[:2]), folded(*NOTCH[2:])
    for size in range(48, 65, 2):
        opening, end = folded(*slot(size)[:2]), folded(*slot(size)[2:])
        assert end - tab == pytest.approx(size * 10)
        assert opening.imag < end.imag < mouth.imag, "the two must be cut from opposite edges"
        ((_, label),) = [at for at in page.places(f"{size} cm") if at[0] > left + FRONT.right]
        assert 0 < label - top - slot(size)[1] < 5


def test_the_straps_join_the_foot_of_the_front_the_right_way_up():
    for x in (FRONT.x, FRONT.right):
        root, outer = folded(x, CUTS[0][3]), folded(-10 if x < 95 else 200, 100)
        assert root.real == pytest.approx(x)
        assert FRONT.y < root.imag < outer.imag == pytest.approx(FRONT.bottom)


def test_the_hat_stays_one_piece_with_paper_to_spare_at_every_cut(page):
    left, top = margins(page)
    assert page.height - top - max(cut[3] for cut in CUTS) > 20, "below the long cuts"
    assert top + min(NOTCH[1], slot(64)[1]) > 12, "beyond the tab and the last slot"
    assert FRONT.x - NOTCH[2] > 12, "beside the tab's notch"
    assert page.width - left - slot(64)[2] > 15, "beside a slot"


def test_a_hat_is_light_on_ink():
    for page in printed(kit(hat=1), "hats"):
        assert 1 - ImageStat.Stat(page.picture(2).convert("L")).mean[0] / 255 < 0.18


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
    assert FRONT.x < x - left < FRONT.right and FRONT.y < y - top < FRONT.bottom
    assert "Heat 2" in page.text


def test_setters_and_officials_have_hats_that_say_their_job():
    officials = (Official("referee", "Noor"), Official("posts"), Official("assistant"))
    *_, setter, referee, posts, assistant = printed(kit(teams=(TEN,), officials=officials), "hats")
    assert "Die setter" in setter.text and "Behind me" not in setter.text
    assert "Referee" in referee.text and "Noor" in referee.text
    assert "Post mover" in posts.text
    assert "Assistant" in assistant.text
