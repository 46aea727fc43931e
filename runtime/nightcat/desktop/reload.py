"""Follows the file in which `nightcat-assets watch` says how its build is going."""

from pathlib import Path
from typing import NamedTuple

from nightcat.session.json_text import parse_json

POLL_SECONDS = 0.02
STATES = ("building", "ok", "error")


class Status(NamedTuple):
    serial: int
    state: str
    message: str


class StatusFile:
    def __init__(self, path: Path) -> None:
        """Make this before loading the assets: a build that has already finished is not news."""
        self._path = path
        self._wait = 0.0
        status = read_status(path)
        self._seen = status if status and status.state == "ok" else None

    def poll(self, dt: float) -> Status | None:
        """The status, once each time that it changes."""
        self._wait -= dt
        if self._wait > 0:
            return None
        self._wait = POLL_SECONDS
        status = read_status(self._path)
        if status in (None, self._seen):
            return None
        self._seen = status
        return status


def read_status(path: Path) -> Status | None:
    """A file that is missing or makes no sense says nothing, and play goes on."""
    try:
        fields = parse_json(path.read_text("utf-8"))
        status = Status(fields["serial"], fields["state"], str(fields.get("message") or ""))
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return status if status.state in STATES else None
