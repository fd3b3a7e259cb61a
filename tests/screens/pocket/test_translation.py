"""The pocket edition's windows opt out of a browser's translation too."""

from tests.screens.hall import sees, tap
from tests.screens.ui.test_translation import TRANSLATE


def test_both_windows_are_left_as_they_are(hall):
    tablet = hall.tablet()
    tap(tablet, "Start the race")
    for page in (tablet, hall.projector()):
        sees(page, "Turn 1")
        assert page.evaluate(TRANSLATE) == []
