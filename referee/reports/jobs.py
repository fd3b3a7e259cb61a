"""Slow work. Each job reads the event file for itself, so that it can run in another process."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from referee.day.people.person import Person
from referee.errors import Illegal
from referee.reports import exports as records
from referee.reports.print_order import PrintOrder
from referee.store.ledger import Ledger
from referee.store.opening import for_reading

if TYPE_CHECKING:
    from printables import Printout

PREVIEW_PAGES, PREVIEW_SCALE = 12, 0.6


def export(event: Path, form: str, separator: str = ",") -> bytes:
    with for_reading(event) as file:
        ledger = Ledger(file)
        return records.as_csv(ledger, separator) if form == "csv" else records.as_json(ledger)


def printout(order: PrintOrder, event: Path | None, roster: Sequence[Person] = ()) -> "Printout":
    from printables import PrintError, make_pdf
    from referee.reports.kit import kit_for

    order = replace(order, parts=order.chosen(with_event=event is not None))
    if event:
        with for_reading(event) as file:
            kit = kit_for(order, Ledger(file), roster)
    else:
        kit = kit_for(order, None, roster)
    try:
        return make_pdf(kit, order.parts)
    except PrintError as error:
        raise Illegal("error.unprintable", cause=str(error)) from None


def preview(order: PrintOrder, event: Path) -> dict[str, Any]:
    """The sheet count, some pages as pictures, and the names that would not print."""
    import pypdfium2

    made = printout(replace(order, numbers_only=True), event)
    document, pictures, first = pypdfium2.PdfDocument(made.pdf), [], 0
    counts = [count for count in made.part_pages.values() if count]
    each = max(1, PREVIEW_PAGES // len(counts))
    for count in counts:
        for page in range(first, first + count, -(-count // each)):
            picture = io.BytesIO()
            document[page].render(scale=PREVIEW_SCALE).to_pil().save(picture, "JPEG", quality=85)
            pictures.append(picture.getvalue())
        first += count
    return {
        "sheets": made.sheets,
        "pages": made.pages,
        "pictures": pictures,
        "unprintable": made.left_out,
    }
