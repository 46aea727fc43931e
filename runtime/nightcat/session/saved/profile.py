"""All that is saved for one player, and what went wrong in reading or saving it."""

from collections.abc import Mapping

from nightcat.session.saved.preferences import Preferences
from nightcat.session.saved.progress import Progress
from nightcat.session.saved.records import Records
from nightcat.session.store import Store
from nightcat.sim.mode import Mode


class Profile:
    def __init__(self, store: Store | None, modes: Mapping[str, Mode]) -> None:
        """With no store it has the defaults, and nothing is read or saved."""
        self._said: set[str] = set()
        self._troubles: list[str] = []
        self.preferences = Preferences(store, modes, self.complain)
        self.records = Records(store, modes, self.complain)
        self.progress = Progress(store, modes, self.complain)

    def complain(self, trouble: str) -> None:
        """Each is said once, however often it happens."""
        if trouble not in self._said:
            self._said.add(trouble)
            self._troubles.append(trouble)

    def take_troubles(self) -> list[str]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def catch_up(self, name: str, *, raced: bool) -> None:
        """Another copy of the game has saved this file. The settings in use stay as they are."""
        for file in (self.preferences.file, self.records.file, self.progress.file):
            if file.name == name:
                file.catch_up(raced=raced)

    def save(self) -> None:
        """Try again with whatever could not be saved when it changed."""
        self.preferences.save()
        self.records.save()
        self.progress.save()
