"""How a lot for a final's last lanes is announced."""

from referee.day.model import Day
from referee.day.schedule.slots import Slot
from referee.desk.views import names
from referee.phrase import Phrase

# More would bury the names of those who are in.
_MOST_NAMED = 5


def announcement(day: Day, slot: Slot) -> Phrase | None:
    if slot.lot is None:
        return None
    level, drawn = slot.lot.level, slot.lot.drawn
    title = {n: names.team_title(day, n, [day.teams[n].colour], public=True) for n in level}
    lot = Phrase("lot", level=len(level), drawn=[title[n] for n in drawn], n=len(drawn))
    out = [title[n] for n in level if n not in drawn]
    return Phrase("lot.out", lot=lot, out=out, n=len(out)) if len(out) <= _MOST_NAMED else lot
