"""Saved data in the browser's local storage: an item a file, and a character a byte."""

import errno
import json
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from nightcat.browser.page import Host
from nightcat.session.store import REPLAYS, Store

PREFIX = "night-cat-maze/"
"""Other sites on the same host share the storage."""
PLACE = "this browser's storage"
MOST_REPLAY_BYTES = 4_000_000
"""A browser gives about five million, and stars and settings must always find room."""
_FAILURES = {"full": (errno.ENOSPC, "It is full"), "blocked": (errno.EACCES, "It is blocked")}


class BrowserStore(Store):
    cure = "allow this site to store data, and free some space"

    def __init__(self, host: Host) -> None:
        self._host = host

    def locate(self, name: str) -> str:
        try:
            self._ask("get", name)
        except OSError:
            return PLACE  # So that the player is told once, and not once for each file.
        return f"{name} in {PLACE}"

    def names(self, folder: str) -> list[str]:
        try:
            return list(self._sizes(folder))
        except OSError:
            return []

    def read(self, name: str, limit: int) -> bytes:
        if (text := self._ask("get", name)) is None:
            raise FileNotFoundError(errno.ENOENT, "There is no such file")
        return str(text).encode("latin-1", "replace")

    def locked(self, part: str) -> AbstractContextManager[None]:
        """There is no lock to wait for, so `Document.catch_up` mends a race afterwards."""
        return nullcontext()

    def write(self, name: str, data: bytes) -> None:
        is_replay = name.startswith(REPLAYS)
        if is_replay and sum(self._sizes(REPLAYS).values()) + len(data) > MOST_REPLAY_BYTES:
            raise OSError(*_FAILURES["full"])
        self._ask("set", name, data.decode("latin-1"))

    def set_aside(self, name: str) -> str:
        path = PurePosixPath(name)
        names = (str(path.with_stem(f"{path.stem}.damaged-{number}")) for number in count(1))
        aside = next(each for each in names if self._ask("get", each) is None)
        self._ask("set", aside, self._ask("get", name))
        self.remove(name)
        return self.locate(aside)

    def remove(self, name: str) -> None:
        self._ask("remove", name)

    def _sizes(self, folder: str) -> dict[str, int]:
        sizes = self._ask("sizes", f"{folder}/")
        return {key.removeprefix(PREFIX): size for key, size in sizes.items()}

    def _ask(self, verb: str, name: str, text: str = "") -> Any:
        answer = json.loads(self._host.storage(json.dumps([verb, PREFIX + name, text])))
        if "failure" in answer:
            raise OSError(*_FAILURES[answer["failure"]])
        return answer.get("value")
