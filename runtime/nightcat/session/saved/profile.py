"""All that is saved for one player, and what went wrong in reading or saving it."""

from nightcat.desktop.folders import Folders
from nightcat.session.saved.preferences import Preferences
from nightcat.session.saved.records import Records


class Profile:
    def __init__(self, folders: Folders | None = None) -> None:
        """With no folders it has the defaults, and touches no file."""
        self._said: set[str] = set()
        self._troubles: list[str] = []
        self.preferences = Preferences(folders and folders.settings, self.complain)
        self.records = Records(folders and folders.data, self.complain)

    def complain(self, trouble: str) -> None:
        """Each is said once, however often it happens."""
        if trouble not in self._said:
            self._said.add(trouble)
            self._troubles.append(trouble)

    def take_troubles(self) -> list[str]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def save(self) -> None:
        """Try again with whatever could not be saved when it changed."""
        self.preferences.save()
        self.records.save()
