"""Ghost Maze's HUD. It is bare: nothing stays on screen unless the player has asked for it."""

from collections.abc import Sequence

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.games.ghost_maze.ui import art, wording
from nightcat.games.ghost_maze.ui.dialogue import Dialogue
from nightcat.sim.core import Point
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import smooth, toward
from nightcat.ui.hud import Hud, Project
from nightcat.ui.hud.captions import Captions
from nightcat.ui.hud.guide import Guide
from nightcat.ui.theme import MARGIN

GUIDE_SECONDS, GUIDE_FADE_SECONDS = 5.0, 1.0
CAPTION_SECONDS = 0.3
"""A caption outlasts its sound by this much."""
CAPTION_CLEARANCE = 52.0
PIP, PIPS_WIDTH = 24.0, 164.0


class GhostMazeHud(Hud):
    def __init__(self, canvas: Canvas, game: GhostMazeSnapshot, project: Project) -> None:
        self._game = game
        self._guide_left = float(game.seconds < GUIDE_SECONDS)
        self.pips = Pips(canvas, game)
        self.guide = Guide(canvas, wording.OBJECTIVE)
        self.dialogue = Dialogue(canvas, game)
        self.captions = Captions(canvas, clearance=CAPTION_CLEARANCE)
        super().__init__((self.pips, self.guide, self.dialogue, self.captions))

    def follow(self, dt: float) -> None:
        game = self._game
        self.pips.update()
        self.dialogue.update(dt)
        box = self.dialogue.rect
        if box and box.right > self.guide.rect.x:
            self._guide_left = 0.0
        elif game.seconds > GUIDE_SECONDS:
            self._guide_left = toward(self._guide_left, 0, dt / GUIDE_FADE_SECONDS)
        self.guide.fade(self.guide.opacity * smooth(self._guide_left))
        if not game.outcome:
            haunts = [(game.blinky.x, game.blinky.z)] * game.blinky.present
            self._caption(wording.WEEPING, game.inkies_in_earshot(), game.rules.weeping_radius)
            self._caption(wording.WHISPERING, haunts, game.rules.hearing_radius)
        self.captions.update(dt)

    def _caption(self, text: str, sources: Sequence[Point], earshot: float) -> None:
        player = self._game.player
        nearest = min(sources, key=lambda source: player.distance_to(*source), default=None)
        if nearest and player.distance_to(*nearest) <= earshot:
            direction = (nearest[0] - player.x, nearest[1] - player.z)
            self.captions.say(text, direction, CAPTION_SECONDS)


class Pips(Layer):
    """Health as a row of flames, for those who cannot judge it by colour."""

    def __init__(self, canvas: Canvas, game: GhostMazeSnapshot) -> None:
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
