"""What the program needs from a game in order to show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from nightcat.scene.context import RenderContext
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.view import GameView
from nightcat.sim.core import Event
from nightcat.ui.canvas import Canvas
from nightcat.ui.hud import Hud
from nightcat.ui.hud.messages import Message
from nightcat.ui.shell import Shell
from nightcat.ui.widgets.menu import Menu
from nightcat.ui.widgets.stick import Pad, Stick


class Audio(Protocol):
    def restart(self, game: Any) -> None: ...
    def react(self, events: Sequence[Event]) -> None: ...
    def update(self, dt: float, *, playing: bool) -> None: ...
    def destroy(self) -> None: ...


@dataclass(frozen=True)
class Plugin:
    """Each `Any` is the game's own snapshot."""

    view: Callable[[RenderContext, Any], GameView]
    audio: Callable[[Mixer, Any], Audio]
    hud: Callable[[Canvas, Any, Callable[[float, float, float], tuple[float, float]]], Hud]
    """Also given the view's `project`."""
    title: Callable[[Canvas, Shell, Any], Menu]
    ending: Callable[[Canvas, Shell, Any], Menu]
    pad: Callable[[Canvas], Pad] = Stick
    """How the first player steers by mouse or touch."""
    lessons: Sequence[Message] = ()
    """The "How to play" page: up to six, each an icon and a sentence or two."""
    own_models: Sequence[str] = ()
    """The large ones that no other game shows. A browser fetches them only for this one."""
