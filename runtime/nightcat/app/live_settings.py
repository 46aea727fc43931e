"""Makes the player's settings take effect at once, and has them saved."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from nightcat.app.auto_quality import AutoQuality
from nightcat.app.phase import Phase
from nightcat.session.saved.preferences import Preferences
from nightcat.session.settings import AUTOMATIC, Value
from nightcat_maze.errors import UserError

if TYPE_CHECKING:
    from nightcat.app.app import App


class LiveSettings:
    def __init__(self, app: "App", preferences: Preferences) -> None:
        self.settings = preferences.settings
        self.automatic = AutoQuality(app.display.renderer)
        self._app = app
        self._preferences = preferences

    @property
    def quality(self) -> str:
        chosen = self.settings.quality
        return self.automatic.quality if chosen == AUTOMATIC else chosen

    def set(self, name: str, value: Value) -> None:
        app = self._app
        self._preferences.set(name, value)
        app.host.mixer.set_volumes(music=self.settings.music, effects=self.settings.effects)
        app.display.set_fullscreen(self.settings.fullscreen)
        if name == "text_size":
            app.interface.canvas.redraw()
        elif name == "quality":
            self._restage()

    def set_difficulty(self, difficulty: str) -> None:
        """For the next run: the one under way keeps its own, and so its place in the records."""
        session = self._app.session
        setup = replace(session.config.setup, difficulty=difficulty)
        session.config = replace(session.config, setup=setup)
        self._preferences.remember(setup)

    def bind(self, keys: Mapping[str, str]) -> None:
        self._preferences.bind(keys)
        self._app.interface.canvas.redraw()

    def note_frame(self, seconds: float) -> None:
        """Tell it how long each real frame takes."""
        app = self._app
        scene = (app.config.setup.level.mode, app.phase is Phase.TITLE)
        if self.settings.quality == AUTOMATIC and self.automatic.note_frame(scene, seconds):
            app.interface.notice.tell("Quality lowered, for a smoother game. See Settings.")
            self._restage()

    def _restage(self) -> None:
        app = self._app
        try:
            app.host.set_quality(self.quality, title=app.phase is Phase.TITLE)
        except UserError as error:
            app.interface.notice.warn(str(error))
