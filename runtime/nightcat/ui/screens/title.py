"""The usual title: a logo and a column of buttons, with the scene as its picture."""

from collections.abc import Callable
from dataclasses import dataclass

from nightcat.ui import font, icons
from nightcat.ui.backend import Colour, ImageName
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.screens.stage import COLUMN, TALL_HEADING_SHARE, is_tall, title_column
from nightcat.ui.screens.title_parts import (
    MAZE_HEIGHT,
    add_games,
    add_maze_card,
    foot_height,
    random_mazes,
)
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, HUD_PANEL, LILAC, MARGIN, TIGHT_GAP
from nightcat.ui.widgets.button import PRIMARY, caption
from nightcat.ui.widgets.menu import Menu
from nightcat.ui.widgets.stick import stick_rect

PLAY_HEIGHT = 54.0
STORY_SIZE, STORY_LEADING, STORY_LINES = 15.0, 19.0, 4
STORY_PADDING = 9.0


@dataclass(frozen=True)
class TitleContent:
    """What a game puts on its title."""

    logo: ImageName
    story: str
    logo_shape: Point = (452, 240)
    story_colour: Colour = LILAC


class Title(Menu):
    def __init__(self, canvas: Canvas, shell: Shell, content: TitleContent) -> None:
        self._content = content
        super().__init__(canvas, shell)

    @property
    def stick_starts(self) -> bool:
        """A tall window has buttons where the stick would be."""
        return not is_tall(self.canvas.rect)

    def compose(self) -> None:
        window, content = self.canvas.rect, self._content
        column = title_column(window)
        block = MAZE_HEIGHT + PLAY_HEIGHT + BUTTON + 2 * TIGHT_GAP
        shape = content.logo_shape[1] / content.logo_shape[0]
        if is_tall(window):  # The picture has more need of the room than the story.
            heading = min(COLUMN * shape, TALL_HEADING_SHARE * window.height)
            top, y = MARGIN, column.bottom - foot_height(window) - block
        else:
            story = self._story()
            told = story.rect.height + TIGHT_GAP
            room = stick_rect(self.canvas).y - TIGHT_GAP - MARGIN - told - block
            heading = min(COLUMN * shape, room)
            top = MARGIN + min(room - heading, (column.height - heading - told - block) / 2)
            Sprite(self, story, (column.x, top + heading))
            y = top + heading + told
        self.add_logo(Rect.around((column.centre[0], top + heading / 2), heading / shape, heading))
        card = column._replace(y=y, height=MAZE_HEIGHT)
        play = card._replace(y=card.bottom + TIGHT_GAP, height=PLAY_HEIGHT)
        self.button(play, caption("Play", 28, icons.PLAY), self.shell.restart, PRIMARY)
        self._add_maze_buttons(play._replace(y=play.bottom + TIGHT_GAP, height=BUTTON))
        self.add_card(card)
        add_games(self)

    def add_logo(self, place: Rect) -> None:
        surface = self.canvas.surface(place.width, place.height)
        surface.logo(self._content.logo, surface.rect, self.shell.config.mode.title)
        Sprite(self, surface, (place.x, place.y))

    def add_card(self, place: Rect) -> None:
        add_maze_card(self, place)

    def mazes(self) -> dict[str, Callable[[], None]]:
        """The buttons under Play, by their captions."""
        shell = self.shell
        if shell.library.has_levels(shell.config.setup.level.mode):
            return {"Levels": shell.show_picker, **random_mazes(shell)}
        return random_mazes(shell)

    def _story(self) -> Surface:
        content = self._content
        lines = font.wrapped(content.story, STORY_SIZE, COLUMN - 2 * STORY_PADDING, STORY_LINES)
        height = len(lines) * STORY_LEADING + 2 * STORY_PADDING
        surface = self.canvas.panel(COLUMN, height, HUD_PANEL)
        centre = surface.rect.centre
        surface.lines(lines, centre, STORY_SIZE, STORY_LEADING, content.story_colour, "centre")
        return surface

    def _add_maze_buttons(self, row: Rect) -> None:
        offers = self.mazes()
        places = row.columns([font.width_of(text, 16) + 30 for text in offers], TIGHT_GAP)
        for place, (text, action) in zip(places, offers.items(), strict=True):
            self.button(place, caption(text, 16), action)
