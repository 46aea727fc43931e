"""Ghost Maze's title. It has no panel to hide the dark, and no map to give the way away."""

from math import sin, tau

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.games.ghost_maze.ui import art, wording
from nightcat.session import run_config
from nightcat.ui import font, icons
from nightcat.ui.backend import Image
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.easing import smooth
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.title import add_maze_buttons, add_side_buttons
from nightcat.ui.shell import Shell
from nightcat.ui.theme import GAP, GOLD, MARGIN
from nightcat.ui.widgets.button import PRIMARY, QUIET, caption
from nightcat.ui.widgets.menu import Menu

LOGO = Rect(0, 0, 452, 190)
WIDTH = 404.0
STORY_SIZE, STORY_LEADING = 16.0, 22.0
PLAY = (240.0, 56.0)
ROW_HEIGHT, NOTE_HEIGHT = 40.0, 26.0
USUAL_HEIGHT = 720.0
"""A taller window keeps the title together in its middle."""
GUTTER_HERTZ = (0.23, 0.61, 1.7)
"""All well under three a second, above which flashing can do harm."""
LOWEST_FLAME, DEEPEST_DRAUGHT = 0.25, 0.85


def gutter(seconds: float) -> float:
    """Mostly 1, with dips where its waves meet."""
    draught = -sum(sin(tau * hertz * seconds) for hertz in GUTTER_HERTZ) / len(GUTTER_HERTZ)
    return 1 - (1 - LOWEST_FLAME) * smooth(draught / DEEPEST_DRAUGHT)


class GhostMazeTitle(Menu):
    stick_starts = True

    def __init__(self, canvas: Canvas, shell: Shell, game: GhostMazeSnapshot) -> None:
        self._seconds = 0.0
        super().__init__(canvas, shell)

    def update(self, dt: float, *, wanted: bool = True) -> None:
        super().update(dt, wanted=wanted)
        self._seconds += dt
        self.flame.fade(1 if self.canvas.settings.steady_light else gutter(self._seconds))

    def compose(self) -> None:
        window, shell = self.canvas.rect, self.shell
        column = Rect.around(window.centre, WIDTH, min(window.height, USUAL_HEIGHT) - 2 * MARGIN)
        self._draw_heading(column)
        row = column._replace(y=column.bottom - NOTE_HEIGHT - ROW_HEIGHT, height=ROW_HEIGHT)
        play = Rect.around((column.centre[0], row.y - GAP - PLAY[1] / 2), *PLAY)
        self.button(play, caption("Play", 28, icons.PLAY), shell.restart, PRIMARY)
        add_maze_buttons(self, row, QUIET)
        self._draw_note(row._replace(y=row.bottom, height=NOTE_HEIGHT))
        add_side_buttons(self)

    def _draw_heading(self, column: Rect) -> None:
        canvas = self.canvas
        corner = (column.centre[0] - LOGO.width / 2, column.y)
        cold = canvas.surface(LOGO.width, LOGO.height + len(wording.STORY) * STORY_LEADING)
        cold.logo(art.UNLIT_LOGO, LOGO, self.shell.config.mode.title)
        for index, line in enumerate(wording.STORY):
            y = LOGO.height + (index + 0.5) * STORY_LEADING
            cold.text(line, (LOGO.width / 2, y), STORY_SIZE, art.MIST, "centre")
        Sprite(self, cold, corner)
        lit = canvas.surface(LOGO.width, LOGO.height)
        lit.items.append(Image(art.LIT_LOGO, LOGO.centre, (LOGO.width, LOGO.height)))
        self.flame = Sprite(self, lit, corner)

    def _draw_note(self, room: Rect) -> None:
        """Which maze is up: by its name, or by the command that shares it."""
        config = self.shell.config
        level, surface = config.setup.level, self.canvas.surface(room.width, room.height, 4)
        middle = (room.width / 2, room.height - 8)
        if config.random:
            command = run_config.share_command(config.setup)
            size = font.size_to_fit(command, 14, room.width)
            surface.text(command, middle, size, GOLD, "centre")
        else:
            facts = f" · {level.width} × {level.height} · {config.setup.difficulty}"
            name = font.fitted(level.name, 14, room.width - font.width_of(facts, 14))
            surface.text(name + facts, middle, 14, art.MIST, "centre")
        Sprite(self, surface, (room.x, room.y))
