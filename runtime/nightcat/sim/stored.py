"""Declares the attributes that a replay samples, and the names that they have in its file.

    hearts: Annotated[Count, Stored("hearts")]

An attribute holds a plain value (a number, bool, StrEnum, None, or a list of those), a part (an
object that has stored attributes of its own), or a list of parts, whose length is fixed for a run.
Playback passes over a value that does not fit the declared type, so give numbers a range.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from msgspec import Meta

LARGEST = 1_000_000
Coordinate = Annotated[float, Meta(gt=-LARGEST, lt=LARGEST)]
Count = Annotated[int, Meta(ge=0, lt=LARGEST)]


class Stored(NamedTuple):
    name: str
    """In the file. Once released it never changes, whatever becomes of the attribute's own."""
    only_on_events: bool = False
    """For a list that grows with the level: a part changes only with an event that points at it
    (see `Snapshot.indexed`), so a recording never has to look through the rest."""
    blank: Callable[[], object] | None = None
    """Makes a part, for a list whose length another version's rules might choose differently."""


class StoredField(NamedTuple):
    attribute: str
    hint: Any
    holds: Literal["value", "part", "parts"]
    stored: Stored


@cache
def stored_fields(kind: type) -> dict[str, StoredField]:
    """What a class and its bases have declared, by stored name."""
    return {
        stored.name: StoredField(attribute, hint, _holds(get_args(hint)[0]), stored)
        for attribute, hint in get_type_hints(kind, include_extras=True).items()
        for stored in getattr(hint, "__metadata__", ())
        if isinstance(stored, Stored)
    }


def _holds(kind: Any) -> Literal["value", "part", "parts"]:
    if get_origin(kind) is list:
        return "parts" if _holds(get_args(kind)[0]) == "part" else "value"
    return "part" if isinstance(kind, type) and stored_fields(kind) else "value"
