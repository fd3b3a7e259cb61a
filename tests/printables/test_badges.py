"""Badges to cut out, and badges on sheets of labels."""

from dataclasses import replace

import pytest
from PIL import ImageColor, ImageDraw

from printables import Official, PrintedMember, PrintedTeam
from tests.printables.pages import inked, printed
from tests.printables.samples import COLOURS, PLAY, kit, teams

# From the templates in gLabels 3.4.1, in mm: the first label's corner, its size, and the pitch.
AVERY = {
    "a4": ((4.67, 13.04), (99.06, 67.73), (101.64, 67.73)),  # L7165
    "letter": ((17.46, 14.82), (85.73, 59.27), (95.25, 63.5)),  # 5395
}


def square_cm_of(colour, page):
    fill = ImageColor.getrgb(kit().identities[colour]["fill"])
    counts = {rgb: count for count, rgb in page.picture(4).getcolors(1 << 20)}
    return counts[fill] / 40**2


@pytest.mark.parametrize("colour", COLOURS)
def test_a_badge_is_mostly_its_teams_colour(colour):
    team = PrintedTeam(colour, members=tuple(map(PrintedMember, (1, 2, 3))))
    one = kit(teams=(team,), play=replace(PLAY, colours=(colour,)), hat=3)
    for page in printed(one, "badges", "labels"):
        assert square_cm_of(colour, page) > 20


@pytest.mark.parametrize("paper", AVERY)
def test_all_ink_is_2_mm_inside_the_labels(paper):
    (left, top), (width, height), (across, down) = AVERY[paper]
    page = printed(kit(teams=teams(2), paper=paper), "labels")[0]
    ink = inked(page.picture(8).convert("L"), 250)
    for place in range(8):
        x, y = left + place % 2 * across, top + place // 2 * down
        label = [round(8 * edge) for edge in (x + 1.9, y + 1.9, x + width - 1.9, y + height - 1.9)]
        assert ink.crop(label).getbbox()
        ImageDraw.Draw(ink).rectangle(label, 0)
    assert ink.getbbox() is None


def test_everyone_has_a_label_with_their_number_colour_race_and_name():
    members = (PrintedMember(1, "Margaret Quill", called="Peggy"), *map(PrintedMember, range(2, 8)))
    team = PrintedTeam("blue", heat="Heat 2", members=members, setter=PrintedMember(8, "Tom"))
    whole = kit(teams=(team,), officials=(Official("posts", "Noor"),), one_set=True)
    first, second = (page.text for page in printed(whole, "labels"))
    assert first.count("Blue") == first.count("Heat 2") == 8
    assert "Peggy" in first and "Tom" in first and "Quill" not in first
    assert second == "Post mover Noor"
