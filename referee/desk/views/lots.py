"""How a lot for a final's last lanes is announced."""

from referee.day.model import Day
from referee.day.schedule.slots import Slot
from referee.desk.views import names
from referee.phrase import Phrase


def announcement(day: Day, slot: Slot) -> Phrase | None:
    if slot.lot is None:
        return None
    worn = {team: colour for colour, team in slot.lanes.items()}
    drawn = [names.team_title(day, team, [worn[team]], public=True) for team in slot.lot.drawn]
    return Phrase("lot", level=len(slot.lot.level), drawn=drawn, n=len(drawn))
