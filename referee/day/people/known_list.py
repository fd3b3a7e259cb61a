"""What the event keeps of a sign-up list, so that a newer export of it is read the same way."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_LISTS = 20
MOST_KEPT = 2000

Digest = Annotated[str, Meta(pattern="^[0-9a-f]{12}$")]
Digests = Annotated[tuple[Digest, ...], Meta(max_length=MOST_KEPT)]
_FieldName = Annotated[str, Meta(pattern="^[a-z_]{1,20}$")]


class KnownList(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Every text of the list is held as its `digest`, and every person as their `fingerprint`."""

    # It stays the same from export to export.
    id: Digest
    # Some cells of its name columns, by which it is recognised.
    sample: Digests = ()
    # The referee's choices.
    header: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None
    columns: Annotated[dict[Digest, _FieldName], Meta(max_length=MOST_KEPT)] = {}
    unit: Literal["cm", "in"] | None = None
    dates: Literal["dmy", "mdy"] | None = None
    coming: Annotated[dict[Digest, bool], Meta(max_length=MOST_KEPT)] = {}
    unticked: Digests = ()
    # Those who were ticked against what the list said, each together with what it said.
    overruled: Digests = ()
    # Those on it who were in the event, so that they are missed if a newer export lacks them.
    people: Digests = ()
