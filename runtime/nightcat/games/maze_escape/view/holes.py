"""A black hole: large, small or frozen, as the game says."""

from nightcat.games.maze_escape.sim import Hole
from nightcat.games.maze_escape.view.sparks import VOID
from nightcat.scene.backend import Sprites
from nightcat.scene.figures.character import between
from nightcat.scene.figures.figure import Figure
from nightcat.scene.sprites import Sprite, dimmed
from nightcat.scene.vectors import ease
from nightcat.scene.world import World

HEIGHT = 2.7
"""Just over the walls, which would otherwise cut off its arms."""
FROZEN_HEIGHT = 2.0
"""A live hole that crosses a frozen one must be the one that shows."""
SCALE, RESTING_SCALE, SMALL_FROZEN = 1.3, 1.05, 0.75
RESTING_SPIN = 0.25
GROWTH_RATE = 7.0
VANISHED = 0.05
STAIN = Sprite(dimmed(VOID, 0.5), 3.0, (0, 0.5, -1.6))
"""Low down, so that it colours the corridor and not the black of the hole."""


class HoleFigure:
    def __init__(self, world: World) -> None:
        self._world = world
        self._forms: dict[str, tuple[Figure, Sprites]] = {}
        self.form = ""
        """The model on show, if any."""
        self._size = 0.0

    def follow(self, hole: Hole, blend: float, dt: float) -> None:
        if not (hole.present or self.form):
            return
        wanted = (RESTING_SCALE if hole.rest_ticks else SCALE) * hole.present
        self._size += (wanted - self._size) * ease(GROWTH_RATE, dt)
        form = "hole_frozen" if hole.frozen_ticks else "hole_small" if hole.small else "hole_large"
        self._show(form if hole.present or self._size > VANISHED else "")
        if self.form:
            figure, stain = self._forms[form]
            figure.place(*between(hole, blend), FROZEN_HEIGHT if hole.frozen_ticks else HEIGHT)
            shrunk = SMALL_FROZEN if hole.small and hole.frozen_ticks else 1
            model = figure.model
            model.scale = stain.scale = max(self._size, VANISHED) * shrunk
            model.spin_seconds += dt * (RESTING_SPIN if hole.rest_ticks else 1)
            stain.position, stain.opacity = model.position, not hole.frozen_ticks

    def destroy(self) -> None:
        for figure, _ in self._forms.values():
            figure.destroy()

    def _show(self, form: str) -> None:
        if form == self.form:
            return
        self.form = form
        if form and form not in self._forms:
            figure = Figure(self._world, form)
            self._forms[form] = figure, figure.add_sprites([STAIN])
        for name, (figure, _) in self._forms.items():
            figure.set_visible(name == form)
