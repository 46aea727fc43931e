"""Makes the player's settings take effect at once, and has them saved."""

from collections.abc import Mapping
from dataclasses import replace

from nightcat.app.auto_quality import AutoQuality
from nightcat.app.backend import Display
from nightcat.app.play_session import PlaySession
from nightcat.session.saved.preferences import Preferences
from nightcat.session.settings import AUTOMATIC, Value
from nightcat.ui.interface import Interface
from nightcat_maze.errors import UserError


class LiveSettings:
    def __init__(
        self,
        preferences: Preferences,
        automatic: AutoQuality,
        display: Display,
        session: PlaySession,
        interface: Interface,
    ) -> None:
        self.settings = preferences.settings
        self.automatic = automatic
        self._preferences = preferences
        self._display = display
        self._session = session
        self._interface = interface

    @property
    def quality(self) -> str:
        return self.automatic.resolve(self.settings.quality)

    def set(self, name: str, value: Value) -> None:
        settings = self.settings
        self._preferences.set(name, value)
        self._session.host.mixer.set_volumes(music=settings.music, effects=settings.effects)
        self._display.set_fullscreen(settings.fullscreen)
        if name == "text_size":
            self._interface.canvas.redraw()
        elif name == "quality":
            self._apply_quality()

    def set_difficulty(self, difficulty: str) -> None:
        """For the next run: the one under way keeps its own, and so its place in the records."""
        session = self._session
        setup = replace(session.config.setup, difficulty=difficulty)
        session.config = replace(session.config, setup=setup)
        self._preferences.remember(setup)

    def bind(self, keys: Mapping[str, str]) -> None:
        self._preferences.bind(keys)
        self._interface.canvas.redraw()

    def note_frame(self, seconds: float) -> None:
        """Tell it how long each real frame takes."""
        scene = (self._session.config.setup.level.mode, self._session.host.run.title)
        if self.settings.quality == AUTOMATIC and self.automatic.note_frame(scene, seconds):
            self._interface.notice.tell("Quality lowered, for a smoother game. See Settings.")
            self._apply_quality()

    def _apply_quality(self) -> None:
        try:
            self._session.host.set_quality(self.quality)
        except UserError as error:
            self._interface.notice.warn(str(error))
