"""The real game with no display, played by a bot: for screenshots, tests and tools."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from PIL import Image

from nightcat.app.app import App
from nightcat.app.run import Phase
from nightcat.desktop.backend import desktop_backend
from nightcat.desktop.studio import whole_level
from nightcat.desktop.window import capture, open_window
from nightcat.session.assets import Assets
from nightcat.session.run_config import RunConfig
from nightcat.session.saved.profile import Profile
from nightcat.sim.core import TICKS_PER_SECOND, ticks_in
from nightcat.sim.trials import TIME_LIMIT_SECONDS

SETTLE_SECONDS = 2.0
"""Long enough for any panel to have faded in, and for the camera to have caught up."""
SKIPPING_TICKS = 6
"""Until the last moments, the view is updated as if at ten frames a second."""


class BotRun:
    """Opens on the title screen. Frames are drawn only by `capture`, as for a player at the keys.

    with BotRun(choose("night-cat"), bot="greedy") as run:
        run.advance(12.5)
        run.capture().save("frame.png")

    Panda3D allows one at a time in a process.
    """

    def __init__(
        self,
        config: RunConfig,
        *,
        bot: str | None = "careful",
        size: tuple[int, int] = (1280, 720),
        quality: str = "medium",
        assets: Path | None = None,
        profile: Profile | None = None,
    ) -> None:
        """With no bot, keys steer. With no profile, no saved data is read or written."""
        config.mode.require_showable(config.setup.level)
        found = Assets.find(assets)
        self.base = open_window(size, offscreen=True)
        try:
            self.app = App(desktop_backend(self.base), config, found, quality, bot, profile)
            self.app.interface.use_keys()
            self.settle()
        except BaseException:
            self.base.destroy()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.close()

    @property
    def game(self) -> Any:
        return self.app.run.game

    @property
    def view(self) -> Any:
        return self.app.run.view

    def advance(self, seconds: float) -> None:
        """Play for this long, pressing Play first if need be. It goes on after the ending."""
        self._start()
        self._pass(ticks_in(seconds))

    def advance_until(self, reached: Callable[[Any], object]) -> bool:
        """Step until `reached(game)`. False if the run ended, or ran out of time, before that."""
        self._start()
        while not reached(self.game):
            if self.app.phase is not Phase.PLAYING or self.game.seconds >= TIME_LIMIT_SECONDS:
                return False
            self.app.update(1 / TICKS_PER_SECOND)
        return True

    def skip_to(self, seconds: float) -> None:
        """Go to this time in the run or, if it is over by then, to its ending panel."""
        self._start()
        self._pass(ticks_in(seconds) - self.game.tick, stop_at_ending=True)
        if self.app.phase is Phase.ENDED:
            self.settle()

    def settle(self) -> None:
        self._pass(ticks_in(SETTLE_SECONDS))

    def capture(self, *, interface: bool = True) -> Image.Image:
        self.app.canvas.set_visible(interface)
        image = capture(self.base)
        self.app.canvas.set_visible(True)
        return image

    def overview(self) -> Image.Image:
        """The whole level from above, as the game now stands. The interface would hide some."""
        whole_level(self.app.host.context, self.app.run.plugin, self.game).draw()
        picture = self.capture(interface=False)
        self.view.world.draw()
        return picture

    def close(self) -> None:
        self.app.destroy()
        self.base.destroy()

    def _start(self) -> None:
        if self.app.phase is Phase.TITLE:
            self.app.restart()
        while self.app.phase is Phase.PLAYING and self.app.run.is_opening():
            self.app.update(1 / TICKS_PER_SECOND)

    def _pass(self, ticks: int, *, stop_at_ending: bool = False) -> None:
        while ticks > 0 and not (stop_at_ending and self.app.phase is Phase.ENDED):
            stride = SKIPPING_TICKS if ticks > ticks_in(SETTLE_SECONDS) else 1
            self.app.update(stride / TICKS_PER_SECOND)
            ticks -= stride
