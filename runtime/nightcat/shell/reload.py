"""Follows the file in which `nightcat-assets watch` says how its build is going."""

import json
from pathlib import Path
from typing import NamedTuple

POLL_SECONDS = 0.2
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
        status = self._read()
        self._seen = status if status and status.state == "ok" else None

    def poll(self, dt: float) -> Status | None:
        """The status, once each time that it changes."""
        self._wait -= dt
        if self._wait > 0:
            return None
        self._wait = POLL_SECONDS
        status = self._read()
        if status in (None, self._seen):
            return None
        self._seen = status
        return status

    def _read(self) -> Status | None:
        """A file that is missing or makes no sense says nothing, and play goes on."""
        try:
            fields = json.loads(self._path.read_bytes())
            status = Status(fields["serial"], fields["state"], str(fields.get("message") or ""))
        except (OSError, ValueError, KeyError, TypeError):
            return None
        return status if status.state in STATES else None
