"""The title panel: a game's logo and story, the maze that is up, and the way to others."""

from dataclasses import dataclass
from functools import partial

from nightcat.session import run_config
from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.side_buttons import add_side_buttons
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GAP, GOLD, LILAC, MUTED, PADDING, PANEL, WELL
from nightcat.ui.widgets.button import PRIMARY, caption
from nightcat.ui.widgets.menu import Menu
from nightcat.ui.widgets.thumbnail import describe, draw_thumbnail

WIDTH, HEIGHT = 452.0, 482.0
INNER = WIDTH - 2 * PADDING
LOGO = Rect(0, -92, WIDTH, 240)
"""From the panel's corner: the logo rises out of its top."""
STORY = Rect(PADDING, 152, INNER, 66)
STORY_SIZE, STORY_LINES = 16.0, 3
CARD = Rect(PADDING, 232, INNER, 98)
COMMAND_ROW = 28.0


@dataclass(frozen=True)
class TitleContent:
    """What a game puts on its title panel."""

    logo: ImageName
    """Of LOGO's shape."""
    story: str


class Title(Menu):
    stick_starts = True

    def __init__(self, canvas: Canvas, shell: Shell, content: TitleContent) -> None:
        self._content = content
        super().__init__(canvas, shell)

    def compose(self) -> None:
        shell = self.shell
        panel = Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT).moved(0, -LOGO.y / 2 - 2)
        surface = self.canvas.panel(WIDTH, HEIGHT, PANEL)
        lines = font.wrapped(self._content.story, STORY_SIZE, STORY.width, STORY_LINES)
        surface.lines(lines, STORY.centre, STORY_SIZE, STORY.height / STORY_LINES, LILAC, "centre")
        self._draw_card(surface)
        Sprite(self, surface, (panel.x, panel.y))

        heading = self.canvas.surface(LOGO.width, LOGO.height)
        heading.logo(self._content.logo, heading.rect, shell.config.mode.title)
        Sprite(self, heading, (panel.x + LOGO.x, panel.y + LOGO.y))

        row = Rect(panel.x + PADDING, panel.y + CARD.bottom + 16, INNER, 58)
        self.button(row, caption("Play", 28, icons.PLAY), shell.restart, PRIMARY)
        offers = {
            "New maze": partial(shell.choose, run_config.new_maze),
            "Maze of the day": partial(shell.choose, run_config.maze_of_the_day),
        }
        if shell.config.mode.levels:
            offers = {"Levels": partial(shell.show_picker), **offers}
        row = row._replace(y=row.bottom + GAP, height=42)
        places = row.columns([font.width_of(text, 16) + 40 for text in offers], GAP)
        for place, (text, action) in zip(places, offers.items(), strict=True):
            self.button(place, caption(text, 16), action)
        add_side_buttons(self)

    def _draw_card(self, surface: Surface) -> None:
        config = self.shell.config
        level = config.setup.level
        surface.box(CARD, WELL)
        name, details, body = level.name, describe(level), CARD.grown(-9)
        if config.setup.difficulty != "normal":
            details += f" · {config.setup.difficulty}"
        if config.random:
            day = run_config.day_of(config.setup.seed)
            name = f"Maze of {day.day} {day:%B %Y}" if day else "Random maze"
            details = f"Seed {config.setup.seed} · {details}"
            body = body._replace(height=body.height - COMMAND_ROW)
            command = run_config.share_command(config.setup)
            size = font.size_to_fit(command, 14, body.width)
            surface.text(command, (body.centre[0], CARD.bottom - 18), size, GOLD, "centre")
        map_room = body._replace(width=body.height * 1.2)
        draw_thumbnail(surface, level, map_room)
        x, y = map_room.right + 12, body.centre[1]
        surface.text(font.fitted(name, 20, body.right - x), (x, y - 11), 20, CREAM)
        surface.text(font.fitted(details, 14, body.right - x), (x, y + 13), 14, MUTED)
