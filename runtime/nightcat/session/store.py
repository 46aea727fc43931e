"""What a back end provides so that settings, records, stars and replays outlast a launch."""

from contextlib import AbstractContextManager
from typing import Protocol

SETTINGS, RECORDS, REPLAYS = "settings.json", "records.json", "replays"
PROGRESS = "progress.json"
BEST, RECENT = f"{REPLAYS}/best", f"{REPLAYS}/recent"


class Store(Protocol):
    """Bytes by name, such as "replays/best/a.replay". It knows nothing of what they mean.

    A failure is an OSError, whose `strerror` is shown to the player.
    """

    cure: str
    """What a player can do when nothing can be saved. It follows "To keep them, "."""

    def locate(self, name: str) -> str:
        """Where a player would look for it."""

    def names(self, folder: str) -> list[str]:
        """The full name of each file in it. It never fails: what cannot be listed is empty."""

    def read(self, name: str, limit: int) -> bytes:
        """More than `limit` bytes if it is longer. Raises FileNotFoundError if there is none."""

    def locked(self, part: str) -> AbstractContextManager[None]:
        """Keeps other copies of the game out of SETTINGS, RECORDS, PROGRESS or REPLAYS."""

    def write(self, name: str, data: bytes) -> None:
        """Only while locked. However it is stopped, the file is either as it was or complete."""

    def set_aside(self, name: str) -> str:
        """Only while locked. Moves a damaged file to a name that is free, and locates that."""

    def remove(self, name: str) -> None: ...
