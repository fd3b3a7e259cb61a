import math

import pytest

from tests.printables.pages import inked, marks_across, marks_down, printed
from tests.printables.samples import FACES, kit

# The first dial's two pins, from the corner of the printed area, which A4 puts at 10 and 19 mm.
WHEEL, COVER = (60.3, 100.7), (155.7, 93)


def around(page, pin):
    """140 mm square, with the pin in the middle."""
    x, y = pin
    grey = page.picture(4).convert("L")
    return grey.crop([round(4 * edge) for edge in (x - 70, y - 70, x + 70, y + 70)])


def test_each_colour_has_a_dial_with_every_face():
    pages = printed(kit(), "dials")
    colours = ("Red Yellow", "Blue Green", "Purple")
    for page, words in zip(pages, map(str.split, colours), strict=True):
        assert all(word in page.text for word in words)
        assert page.text.count("X") == page.text.count("7") == len(words)


@pytest.mark.parametrize("place", range(len(FACES)))
def test_the_window_shows_one_whole_face_at_each_stop(place):
    page = printed(kit(mono=True), "dials")[0]
    cover, wheel = around(page, COVER), around(page, WHEEL).rotate(30 + 60 * place, fillcolor=255)
    for part in (cover, wheel):
        assert part.getpixel((280, 280)) < 128, "the pin is not here"
    (left, _), (right, _) = marks_across(cover, (55, 44, 85, 49))
    ((floor, _),) = marks_down(cover, (62, 45, 78, 60))
    window = (55 + left, 21, 55 + right, 45 + floor)
    seen = inked(wheel.crop([round(4 * edge) for edge in window]))
    x, y, end_x, end_y = seen.getbbox()
    assert min(x, y, seen.width - end_x, seen.height - end_y) >= 4, "the face touches the frame"
    assert end_y - y >= 22 * 4


def test_the_wheel_has_the_same_outline_at_every_stop():
    wheel = around(printed(kit(mono=True), "dials")[0], WHEEL)
    for place in range(6):
        # The outline is dashed, so look along 6 mm of it.
        side = marks_down(wheel.rotate(30 + 60 * place, fillcolor=255), (85, 19, 91, 22))
        assert math.isclose(19 + side[0][0], 20, abs_tol=0.6)
