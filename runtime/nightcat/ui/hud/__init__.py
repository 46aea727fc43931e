"""What every game's HUD has in common."""

from collections.abc import Callable, Sequence

from nightcat.sim.core import Event
from nightcat.ui.canvas import Layer
from nightcat.ui.easing import toward
from nightcat.ui.geometry import Point
from nightcat.ui.widgets.button import Face

Project = Callable[[float, float, float], Point]
"""A view's `project`: (x, z, height) to -1..1 window coordinates."""

FADE_SECONDS = 0.35


class Hud:
    """Some layers that fade in together, and last for one run."""

    chart: Face | None = None
    """Draws a map of the run so far, for the pause panel."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._opacity = 0.0
        self._show()

    def react(self, events: Sequence[Event]) -> None:
        """To what has happened since the last update."""

    def follow(self, dt: float) -> None:
        """Bring the layers up to date with the game."""
        raise NotImplementedError

    def update(self, dt: float, game_dt: float | None = None, *, wanted: bool = True) -> None:
        """It fades by real time. What it says goes by the game's, and so waits in a pause."""
        self._opacity = toward(self._opacity, float(wanted), dt / FADE_SECONDS)
        self._show()
        self.follow(dt if game_dt is None else game_dt)

    def destroy(self) -> None:
        for layer in self._layers:
            layer.destroy()

    def _show(self) -> None:
        for layer in self._layers:
            layer.fade(self._opacity)
