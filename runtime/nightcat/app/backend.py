"""All that the program needs of the system that it runs on. A back end knows no game.

Saved data comes apart from this, in a `Profile` over the back end's store, as it is needed before
there is a window.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from nightcat.scene.backend import Renderer
from nightcat.scene.sound.backend import SoundOutput
from nightcat.session.assets import Assets
from nightcat.ui.backend import InterfaceOutput
from nightcat_maze.level import Level


class Display(Protocol):
    @property
    def graphics_card(self) -> str:
        """As its driver names it."""

    def set_fullscreen(self, fullscreen: bool) -> None: ...

    def key_names(self) -> dict[str, str]:
        """The character that the keyboard's layout puts on each physical key."""


def _at_once(_assets: Assets, _level: Level, then: Callable[[], None]) -> None:
    then()


@dataclass(frozen=True)
class Backend:
    display: Display
    renderer: Renderer
    sound: SoundOutput
    open_interface: Callable[[Assets], InterfaceOutput]
    fetch: Callable[[Assets, Level, Callable[[], None]], None] = _at_once
    """Calls back once the level's files can be read. If they cannot be got, it says so itself."""
