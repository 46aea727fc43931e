"""The usual title panel, and the buttons that every game's title has."""

from dataclasses import dataclass
from functools import partial

from nightcat.session import run_config
from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.results import PLAQUE_HEIGHT, draw_plaque
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import (
    CREAM,
    GAP,
    GOLD,
    HUD_PANEL,
    LILAC,
    MARGIN,
    MUTED,
    PADDING,
    PANEL,
    WELL,
)
from nightcat.ui.widgets.button import PLAIN, PRIMARY, QUIET, ButtonStyle, caption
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
SIDE_WIDTH, SIDE_HEIGHT, SIDE_PITCH = 112.0, 42.0, 52.0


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
        add_maze_buttons(self, row._replace(y=row.bottom + GAP, height=42), PLAIN)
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


def add_maze_buttons(menu: Menu, row: Rect, style: ButtonStyle) -> None:
    shell = menu.shell
    offers = {
        "New maze": partial(shell.choose, run_config.new_maze),
        "Maze of the day": partial(shell.choose, run_config.maze_of_the_day),
    }
    if shell.library.has_levels(shell.config.setup.level.mode):
        offers = {"Levels": partial(shell.show_picker), **offers}
    places = row.columns([font.width_of(text, 16) + 40 for text in offers], GAP)
    for place, (text, action) in zip(places, offers.items(), strict=True):
        menu.button(place, caption(text, 16), action, style)


def add_side_buttons(menu: Menu) -> None:
    """The record, the other games, Settings and Quit. Call it last in `compose`.

    It needs a strip SIDE_WIDTH wide, inside the margin, at each side.
    """
    window, shell = menu.canvas.rect, menu.shell
    _add_record(menu)
    top = Rect(window.right - MARGIN - SIDE_WIDTH, MARGIN, SIDE_WIDTH, SIDE_HEIGHT)
    offers = {
        "How to play": shell.show_lessons,
        "Settings": shell.show_settings,
        "Quit": shell.quit,
    }
    place = top._replace(y=window.bottom - MARGIN - SIDE_HEIGHT - (len(offers) - 1) * SIDE_PITCH)
    for text, action in offers.items():
        menu.button(place, caption(text, 16, peers=offers), action, QUIET)
        place = place.moved(0, SIDE_PITCH)
    titles = [mode.title for mode in shell.games.values()]
    for name, mode in shell.games.items():
        if mode is not shell.config.mode:
            menu.button(
                top, caption(mode.title, 14, peers=titles), partial(shell.open_game, name), QUIET
            )
            top = top.moved(0, SIDE_PITCH)


def _add_record(menu: Menu) -> None:
    score_summary = menu.shell.score_summary
    if score_summary.par or score_summary.best:
        surface = menu.canvas.panel(SIDE_WIDTH, PLAQUE_HEIGHT, HUD_PANEL)
        draw_plaque(surface, score_summary)
        Sprite(menu, surface, (MARGIN, MARGIN))
    if score_summary.best:
        place = Rect(
            MARGIN, MARGIN + PLAQUE_HEIGHT + SIDE_PITCH - SIDE_HEIGHT, SIDE_WIDTH, SIDE_HEIGHT
        )
        menu.button(place, caption("Watch", 16, icons.PLAY), menu.shell.watch_best, QUIET)
