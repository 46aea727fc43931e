"""The title panel: a game's logo and story, the maze that is up, and the way to others."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from nightcat.session import run_config
from nightcat.ui import icons, lettering
from nightcat.ui.button import PRIMARY, caption
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.menu import Menu, Shell
from nightcat.ui.sheet import Label, Sheet
from nightcat.ui.side_buttons import add_side_buttons
from nightcat.ui.theme import CREAM, GAP, GOLD, LILAC, MUTED, PADDING, PANEL, WELL
from nightcat.ui.thumbnail import describe, thumbnail

WIDTH, HEIGHT = 452.0, 482.0
INNER = WIDTH - 2 * PADDING
LOGO = Rect(0, -92, WIDTH, 240)
"""From the panel's corner: the logo rises out of its top."""
STORY = Rect(PADDING, 152, INNER, 66)
STORY_SIZE, STORY_LINES = 16.0, 3
CARD = Rect(PADDING, 232, INNER, 98)
COMMAND_ROW = 28.0


@dataclass(frozen=True)
class Billing:
    """What a game puts on its title panel."""

    logo: Callable[[tuple[int, int]], Image.Image]
    """Draws it at a size in pixels, which has LOGO's shape."""
    story: str


class Title(Menu):
    stick_starts = True

    def __init__(self, canvas: Canvas, shell: Shell, billing: Billing) -> None:
        self._billing = billing
        super().__init__(canvas, shell)

    def compose(self) -> None:
        shell, scale = self.shell, self.canvas.scale
        panel = Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT).moved(0, -LOGO.y / 2 - 2)
        sheet = self.canvas.panel(WIDTH, HEIGHT, PANEL)
        lines = lettering.wrapped(self._billing.story, STORY_SIZE, STORY.width, STORY_LINES)
        sheet.lines(lines, STORY.centre, STORY_SIZE, STORY.height / STORY_LINES, LILAC, "centre")
        self._draw_card(sheet)
        Sprite(self, sheet, (panel.x, panel.y))

        logo = self.canvas.sheet(LOGO.width, LOGO.height)
        pixels = (round(LOGO.width * scale), round(LOGO.height * scale))
        logo.picture(self._billing.logo(pixels), logo.rect.centre)
        logo.labels.append(Label(shell.config.mode.title, logo.rect))
        Sprite(self, logo, (panel.x + LOGO.x, panel.y + LOGO.y))

        row = Rect(panel.x + PADDING, panel.y + CARD.bottom + 16, INNER, 58)
        self.button(row, caption("Play", 28, icons.play), shell.restart, PRIMARY)
        offers = {
            "New maze": partial(shell.choose, run_config.new_maze),
            "Maze of the day": partial(shell.choose, run_config.maze_of_the_day),
        }
        if shell.config.mode.levels:
            offers = {"Levels": partial(shell.show_picker), **offers}
        row = row._replace(y=row.bottom + GAP, height=42)
        places = row.columns([lettering.width_of(text, 16) + 40 for text in offers], GAP)
        for place, (text, action) in zip(places, offers.items(), strict=True):
            self.button(place, caption(text, 16), action)
        add_side_buttons(self)

    def _draw_card(self, sheet: Sheet) -> None:
        config = self.shell.config
        level = config.setup.level
        sheet.box(CARD, WELL)
        name, details, body = level.name, describe(level), CARD.grown(-9)
        if config.setup.difficulty != "normal":
            details += f" · {config.setup.difficulty}"
        if config.random:
            day = run_config.day_of(config.setup.seed)
            name = f"Maze of {day.day} {day:%B %Y}" if day else "Random maze"
            details = f"Seed {config.setup.seed} · {details}"
            body = body._replace(height=body.height - COMMAND_ROW)
            command = run_config.share_command(config.setup)
            size = lettering.size_to_fit(command, 14, body.width)
            sheet.text(command, (body.centre[0], CARD.bottom - 18), size, GOLD, "centre")
        map_room = body._replace(width=body.height * 1.2)
        sheet.picture(thumbnail(level, map_room, sheet.scale), map_room.centre)
        x, y = map_room.right + 12, body.centre[1]
        sheet.text(lettering.fitted(name, 20, body.right - x), (x, y - 11), 20, CREAM)
        sheet.text(lettering.fitted(details, 14, body.right - x), (x, y + 13), 14, MUTED)
