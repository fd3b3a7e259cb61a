"""Sign-up lists, as people type, paste or upload them."""

from referee.day.people.lists.model import ListChoices, Reading
from referee.day.people.lists.reading import preview, read_list, read_upload
from referee.day.people.lists.table import MAX_UPLOAD

__all__ = [
    "MAX_UPLOAD",
    "ListChoices",
    "Reading",
    "preview",
    "read_list",
    "read_upload",
]
