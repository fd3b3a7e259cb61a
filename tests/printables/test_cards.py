from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from printables import PrintedTeam, make_pdf
from tests.printables.pages import marks_across, marks_down, printed
from tests.printables.samples import COLOURS, STANDARD_TEAMS, kit

RED = STANDARD_TEAMS[:1]
# The white of a card, clear of its frame.
WINDOW = (12, 29.8, 178, 246)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_face_is_200_mm_tall_and_only_the_6_is_underlined(paper):
    pages = printed(kit(teams=RED, paper=paper), "cards")
    for face, page in zip("34567X", pages, strict=True):
        (top, height), *below = marks_down(page.drawing(), WINDOW)
        assert height >= 200
        assert top > 1, "it touches the frame"
        assert len(below) == (face == "6")
        assert all(start - top - height > 2 and thick > 5 for start, thick in below)


def test_each_team_has_six_cards_with_its_word():
    pages = printed(kit(), "cards")
    cards = [f"{colour.title()} {face}" for colour in COLOURS for face in "34567X"]
    assert all(page.text.endswith(card) for page, card in zip(pages, cards, strict=True))


def test_a_seat_with_two_worms_gets_both_sets():
    pages = printed(kit(teams=(PrintedTeam("red", second_colour="yellow"),), pocket=True), "cards")
    assert ["Red" in page.text for page in pages] == [True, False]
    assert "Yellow" in pages[1].text


def test_the_check_ruler_is_100_mm():
    drawing = printed(kit(teams=RED), "cards")[0].drawing(8)
    ((_, length),) = marks_across(drawing, (0, 252.6, 189, 254.4), 8)
    assert length == pytest.approx(100, abs=0.5)


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("team", STANDARD_TEAMS[:2], ids=["darkest", "lightest"])
def test_backs_are_alike_and_dark_wherever_a_face_could_show(team, mono):
    pages = printed(kit(teams=(team,), backs=True, mono=mono), "cards")
    backs = [page.drawing(1) for page in pages[1::2]]
    assert len(backs) == 6
    assert len({back.tobytes() for back in backs}) == 1
    _, lightest = backs[0].crop((15, 30, 175, 240)).reduce(20).getextrema()
    assert lightest < 170


def test_with_backs_every_other_part_starts_a_sheet_of_its_own():
    made = make_pdf(kit(teams=RED, backs=True), ["hats", "cards", "signs"])
    # "Wrong way" is the one page that belongs on the back of another.
    assert made.part_pages == {"hats": 16, "cards": 12, "signs": 8}
    assert made.sheets == 18


def test_pocket_cards_are_six_to_a_sheet_with_their_backs_behind_them():
    front, back = printed(kit(teams=RED, pocket=True, backs=True), "cards")
    assert set("34567X") <= set(front.text.replace("Red", " ").split())
    middle = front.height / 2 - 40
    fronts, backs = (
        marks_across(picture.convert("L"), (0, middle, 210, middle + 1), darker_than=200)
        for picture in (front.picture(), back.picture().transpose(0))
    )
    assert len(backs) == 3
    edges = [edge for start, length in fronts for edge in (start, start + length)]
    for start, length in backs:
        assert min(abs(edge - start) for edge in edges) < 0.6
        assert min(abs(edge - start - length) for edge in edges) < 0.6


def test_mono_has_no_colour_saves_ink_and_tells_teams_apart_without_their_words():
    def hats(mono):
        return printed(kit(hat=1, mono=mono), "hats")

    def ink(page):
        return 255 - ImageStat.Stat(page.drawing(1)).mean[0]

    for grey, coloured in zip(hats(True), hats(False), strict=True):
        assert grey.picture(1).convert("HSV").getchannel("S").getextrema() == (0, 0)
        assert ink(grey) < ink(coloured)
    bands = [page.drawing().crop((60, 640, 400, 750)) for page in hats(True)]
    for one, other in combinations(bands, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 10
