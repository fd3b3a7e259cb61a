"""Rows from xlsx and ods files."""

import io
import re
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from referee.day.people.lists.extent import Extent
from referee.day.people.lists.table import MAX_UNPACKED, Row, filled_rows
from referee.errors import Malformed, TooLarge

_NEEDED = re.compile(
    r"mimetype|content\.xml|META-INF/manifest\.xml|_rels/\.rels"
    r"|xl/((_rels|worksheets|worksheets/_rels|chartsheets)/)?[^/]+\.(xml|rels)"
)
_MAX_PARTS = 500
_MAX_SHEETS = 20
# What zipfile, expat and calamine raise for a damaged file.
_DAMAGE = (
    CalamineError,
    EOFError,
    ExpatError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


def sheets_in(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets, by name."""
    try:
        book = CalamineWorkbook.from_filelike(_measured(data))
        if len(book.sheet_names) > _MAX_SHEETS:
            raise TooLarge("lists.too_many_sheets", most=_MAX_SHEETS)
        sheets = {}
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                    skip_empty_area=False, preserve_errors=True
                )
                sheets[sheet.name] = filled_rows([_text(cell) for cell in row] for row in cells)
    except _DAMAGE:
        raise Malformed("lists.damaged") from None
    return sheets


def _measured(data: bytes) -> io.BytesIO:
    """A copy with only the parts that were measured, so that calamine can meet no others."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        names = set(source.namelist())
        if any(name.endswith((".iwa", "Index.zip")) for name in names):
            raise Malformed("lists.numbers")
        if not names & {"xl/workbook.xml", "content.xml"}:
            raise Malformed("lists.not_a_list")
        wanted = sorted(filter(_NEEDED.fullmatch, names))
        parts = [source.getinfo(name) for name in wanted]
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise TooLarge("lists.unpacked_too_large", mb=MAX_UNPACKED >> 20)
        extent = Extent()
        for part in parts:
            # zipfile unpacks other methods without regard to the size asked for.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Malformed("lists.damaged")
            with source.open(part) as packed:
                content = packed.read(part.file_size)
            if content and part.filename != "mimetype":
                extent.add(content)
            target.writestr(part.filename, content)
        extent.check_text()
    copy.seek(0)
    return copy


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    # Team 1 is stored as 1.0.
    return f"{cell:.12g}" if isinstance(cell, float) else str(cell)
