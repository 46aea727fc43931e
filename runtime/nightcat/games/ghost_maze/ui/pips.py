"""Health as a row of flames, for those who cannot judge it by colour."""

from nightcat.games.ghost_maze.sim import GhostMazeGame
from nightcat.games.ghost_maze.ui import art
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.theme import MARGIN

PIP, PIPS_WIDTH = 24.0, 164.0


class Pips(Layer):
    def __init__(self, canvas: Canvas, game: GhostMazeGame) -> None:
        self._game = game
        super().__init__(canvas, Depth.HUD)

    def update(self) -> None:
        if self.lit != self._wanted():
            self.redraw()

    def draw(self) -> None:
        self.lit = self._wanted()
        if self.lit is None:
            return
        most = self._game.rules.health
        stride = min(PIP, PIPS_WIDTH / most)
        surface = self.canvas.surface(PIPS_WIDTH, PIP, PIP / 2)
        for pip in range(most):
            icon, alt = (art.FLAME, "lit") if pip < self.lit else (art.SPENT_FLAME, "spent")
            surface.icon(icon, ((pip + 0.5) * stride, PIP / 2), PIP, f"{alt} flame")
        Sprite(self, surface, (MARGIN, MARGIN))

    def _wanted(self) -> int | None:
        return self._game.health if self.canvas.settings.health_pips else None
