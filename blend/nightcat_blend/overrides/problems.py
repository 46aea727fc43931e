"""What the artist is told about an override."""

from collections.abc import Iterable

from nightcat_maze.errors import UserError
from nightcat_maze.problems import quoted

MOST_NAMED = 4


class OverrideError(UserError):
    """The cause and its cure. The job puts the file's name in front."""


def listed(names: Iterable[str]) -> str:
    """Names from the artist's file, safe to print and not too many."""
    distinct = sorted(set(names))
    more = f" and {len(distinct) - MOST_NAMED} more" if len(distinct) > MOST_NAMED else ""
    return ", ".join(quoted(name) for name in distinct[:MOST_NAMED]) + more
