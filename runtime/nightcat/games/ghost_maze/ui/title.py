"""Ghost Maze's title. Its name gutters like a candle."""

from math import sin, tau

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.games.ghost_maze.ui import art, wording
from nightcat.ui.backend import Image
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.easing import smooth
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.title import Title, TitleContent
from nightcat.ui.shell import Shell

LOGO_SIZE = (452, 190)
GUTTER_HERTZ = (0.23, 0.61, 1.7)
"""All well under three a second, above which flashing can do harm."""
LOWEST_FLAME, DEEPEST_DRAUGHT = 0.25, 0.85


def gutter(seconds: float) -> float:
    """Mostly 1, with dips where its waves meet."""
    draught = -sum(sin(tau * hertz * seconds) for hertz in GUTTER_HERTZ) / len(GUTTER_HERTZ)
    return 1 - (1 - LOWEST_FLAME) * smooth(draught / DEEPEST_DRAUGHT)


class GhostMazeTitle(Title):
    def __init__(self, canvas: Canvas, shell: Shell, game: GhostMazeSnapshot) -> None:
        self._seconds = 0.0
        content = TitleContent(art.UNLIT_LOGO, wording.story(game.rules), LOGO_SIZE, art.MIST)
        super().__init__(canvas, shell, content)

    def update(self, dt: float, *, wanted: bool = True) -> None:
        super().update(dt, wanted=wanted)
        self._seconds += dt
        self.flame.fade(1 if self.canvas.settings.steady_light else gutter(self._seconds))

    def add_logo(self, place: Rect) -> None:
        super().add_logo(place)
        lit = self.canvas.surface(place.width, place.height)
        lit.items.append(Image(art.LIT_LOGO, lit.rect.centre, (place.width, place.height)))
        self.flame = Sprite(self, lit, (place.x, place.y))
