"""Nine Lives' title: the night that is up, and the way to the map."""

from collections.abc import Callable

from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import art, nights, wording
from nightcat.games.nine_lives.ui.night_map import NightMap
from nightcat.ui import font
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.results import record_line
from nightcat.ui.screens.title import Title, TitleContent
from nightcat.ui.screens.title_parts import add_watch_button
from nightcat.ui.shell import Shell
from nightcat.ui.theme import CREAM, GOLD, HUD_PANEL, LILAC

PADDING, STAR = 14.0, 24.0


class NineLivesTitle(Title):
    def __init__(self, canvas: Canvas, shell: Shell, game: NineLivesSnapshot) -> None:
        self._night = nights.night_of(shell, game.setup.level)
        super().__init__(canvas, shell, TitleContent(art.LOGO, wording.STORY))

    def mazes(self) -> dict[str, Callable[[], None]]:
        shell = self.shell
        return {
            "Map of the nights": lambda: shell.show_page(NightMap(self.canvas, shell)),
            "Other mazes": shell.show_picker,
        }

    def add_card(self, place: Rect) -> None:
        if (night := self._night) is None:
            super().add_card(place)
            return
        place, difficulty = add_watch_button(self, place), self.shell.config.setup.difficulty
        surface = self.canvas.panel(place.width, place.height, HUD_PANEL)
        room, y = place.width - 2 * PADDING, place.height / 2
        count = f"Night {night.number} of {nights.LIVES}"
        count += "" if difficulty == "normal" else f" · {difficulty}"
        surface.text(count, (PADDING, y - 14), 14, GOLD)
        surface.text(font.fitted(night.name, 20, room - 3 * STAR), (PADDING, y + 11), 20, CREAM)
        right = place.width - PADDING
        surface.text(record_line(self.shell.score_summary), (right, y - 14), 13, LILAC, "right")
        nights.draw_stars(surface, night.stars, (right - 1.5 * STAR, y + 10), STAR)
        Sprite(self, surface, (place.x, place.y))
