"""Nine Lives' title."""

from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import art, wording
from nightcat.ui.canvas import Canvas
from nightcat.ui.screens.title import Title, TitleContent
from nightcat.ui.shell import Shell


class NineLivesTitle(Title):
    def __init__(self, canvas: Canvas, shell: Shell, game: NineLivesSnapshot) -> None:
        super().__init__(canvas, shell, TitleContent(art.LOGO, wording.STORY))
