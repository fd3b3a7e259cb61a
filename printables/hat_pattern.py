"""Where a hat is cut and folded, in millimetres on the upright page.

Two cuts free a strap along each long edge of the sheet. Folded at 45 degrees, the straps point
outwards and show their backs. The front is folded over too, so all the print faces the same way.
Each strap takes in the paper's margin, since the printed area alone is too short for 64 cm.
"""

from printables.book import TALL
from printables.pen import Box

Line = tuple[float, float, float, float]

SIZES_CM = range(48, 65, 2)
# The printed width of a strap, and its whole width on A4, the narrower paper.
PRINTED, STRAP = 19, 29
LEFT, RIGHT = PRINTED, TALL.w - PRINTED
# Where the long cuts end. The paper below holds the straps to the front.
ROOT = 247
FRONT = Box(LEFT, 100, RIGHT - LEFT, ROOT - STRAP - 100)
# The slots and the tab's notch come from opposite edges, and meet this far from the long cuts.
SLOT_DEPTH = 13
TAB_Y = 3

CUTS: tuple[Line, ...] = (
    (LEFT, 0.2, LEFT, ROOT),
    (RIGHT, 0.2, RIGHT, ROOT),
    (LEFT, FRONT.y, RIGHT, FRONT.y),
)
FOLDS: tuple[Line, ...] = (
    (LEFT, ROOT, 0.2, ROOT - PRINTED + 0.2),
    (RIGHT, ROOT, TALL.w - 0.2, ROOT - PRINTED + 0.2),
    (LEFT, FRONT.bottom, RIGHT, FRONT.bottom),
)
NOTCH: Line = (0.3, TAB_Y, LEFT - SLOT_DEPTH, TAB_Y)


def slot(size_cm: int) -> Line:
    """The band is the left strap up to the tab, the front, and the right strap up to the slot."""
    y = ROOT - (size_cm * 10 - (ROOT - TAB_Y) - FRONT.w)
    return RIGHT, y, RIGHT + SLOT_DEPTH, y
