"""Recognises a newer export of a list, and notes what the referee has said about this one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from referee.day.people.known_list import MOST_KEPT, KnownList
from referee.day.people.lists.column import Column
from referee.day.people.lists.entries import ListEntry
from referee.day.people.lists.headings import Header
from referee.day.people.lists.model import FIELDS, NAME_FIELDS, REPEATABLE, ListChoices, ListField
from referee.day.people.lists.table import ListTable
from referee.day.people.person import MAX_NAME, digest, listed_as
from referee.day.people.words import plain

_SAMPLE = 100
_NEW = KnownList(id="")


def recall(table: ListTable, lists: Sequence[KnownList]) -> KnownList:
    """The list with most of whose names this one is filled, or else a blank."""
    texts = {cell for row in table.rows for cell in row.cells} if lists else ()
    cells = {digest(text) for text in texts if len(text) <= MAX_NAME}
    alike = [each for each in lists if 2 * len(cells.intersection(each.sample)) > len(each.sample)]
    return max(reversed(alike), key=lambda each: len(cells.intersection(each.sample)), default=_NEW)


def recalled_columns(
    known: KnownList, header: Header, table: ListTable, chosen: Mapping[int, ListField]
) -> dict[int, ListField]:
    """Columns go by their headings, as a newer export may have more. A new choice comes first."""
    free = [field for field in FIELDS if field in REPEATABLE or field not in chosen.values()]
    said = {at: known.columns.get(key) for at, key in enumerate(_column_keys(header, table))}
    return {at: field for at in said for field in free if field == said[at]}


def overrule(entries: Sequence[ListEntry], known: KnownList) -> None:
    """Someone who was ticked on the waiting list has not cancelled by still being on it."""
    overruled = set(known.overruled)
    for entry in entries:
        if entry.refusal and _objection(entry) in overruled:
            entry.refusal = None


def noted(
    known: KnownList,
    table: ListTable,
    header: Header,
    columns: Sequence[Column],
    choices: ListChoices,
    coming: Mapping[str, bool],
    entries: Sequence[ListEntry],
    missing: Sequence[str],
) -> KnownList:
    """`known`, brought up to date. `missing` are its people whom this export lacks."""
    named = [column.position for column in columns if column.field in (*NAME_FIELDS, "called")]
    names = (entry.row.cell(at) for entry in entries if entry.person.name for at in named)
    sample = tuple(islice(map(digest, dict.fromkeys(filter(None, names))), _SAMPLE))
    keys = _column_keys(header, table)
    ticked = [entry for entry in entries if entry.is_ticked(choices)]
    dropped = (e for e in entries if not (e.why or e.refusal or e.is_ticked(choices)))
    unticked = Counter(known.unticked) - Counter(listed_as(entry.person) for entry in ticked)
    unticked.update(listed_as(entry.person) for entry in dropped)
    # A name that was typed into an empty cell will not be in the next export either.
    present = (e for e in entries if (e.is_here or e.is_ticked(choices)) and not e.was_nameless)
    overruled = (*known.overruled, *(_objection(entry) for entry in ticked if entry.refusal))
    return KnownList(
        id=known.id or digest("".join(sample)),
        sample=sample,
        header=choices.header,
        columns={keys[column.position]: column.field for column in columns if column.chosen},
        unit=choices.unit,
        dates=choices.dates,
        coming=dict(list(coming.items())[-MOST_KEPT:]),
        unticked=tuple(unticked.elements())[-MOST_KEPT:],
        overruled=overruled[-MOST_KEPT:],
        people=(*missing, *(listed_as(entry.person) for entry in present))[-MOST_KEPT:],
    )


def _column_keys(header: Header, table: ListTable) -> list[str]:
    """Without a heading, a column is only the same in a list that is laid out the same."""
    width = max(len(row.cells) for row in table.rows)
    layout = "typed" if table.fields else width
    headings = [plain(heading) for heading in (*header.headings, *[""] * width)[:width]]
    return [
        digest(f"{heading} {headings[:at].count(heading)}" if heading else f"{at} of {layout}")
        for at, heading in enumerate(headings)
    ]


def _objection(entry: ListEntry) -> str:
    said = entry.refusal.values["value"] if entry.refusal else ""
    return digest(f"{listed_as(entry.person)} {said}")
