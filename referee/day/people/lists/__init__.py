"""Sign-up lists, as people type, paste or upload them."""

from referee.day.people.lists.headings import find_header
from referee.day.people.lists.lengths import read_length
from referee.day.people.lists.people import Reading, read_people
from referee.day.people.lists.table import MAX_UPLOAD, Row
from referee.day.people.lists.text import decode, rows_in_text
from referee.errors import Malformed, TooLarge

__all__ = ["MAX_UPLOAD", "Reading", "read_length", "read_list"]

_ZIP = b"PK\x03\x04"
# Excel 97 files and workbooks with a password are both OLE containers.
_OLE = b"\xd0\xcf\x11\xe0"


def read_list(data: bytes | str) -> Reading:
    """Everyone on the list, or a refusal. The content decides the format, not a file name."""
    if len(data) > MAX_UPLOAD:
        raise TooLarge("lists.file_too_large", mb=MAX_UPLOAD >> 20)
    if isinstance(data, str):
        return read_people(rows_in_text(data))
    if data.startswith(_OLE):
        raise Malformed("lists.old_excel")
    if data.startswith(_ZIP):
        from referee.day.people.lists.workbook import sheets_in

        return read_people(_the_list(sheets_in(data)))
    return read_people(rows_in_text(decode(data)))


def _the_list(sheets: dict[str, list[Row]]) -> list[Row]:
    """The only sheet with a name column, or else the only sheet with anything in it."""
    filled = [name for name, rows in sheets.items() if rows]
    likely = [name for name in filled if find_header(sheets[name])] or filled
    if len(likely) > 1:
        raise Malformed("lists.several_sheets", sheets=likely[:5])
    return sheets[likely[0]] if likely else []
