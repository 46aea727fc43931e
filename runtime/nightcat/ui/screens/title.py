"""The usual title: a logo and a column of buttons, with the scene as its picture."""

from collections.abc import Callable
from dataclasses import dataclass

from nightcat.ui import font, icons
from nightcat.ui.backend import Colour, ImageName
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.screens.stage import (
    COLUMN,
    LOW_GAME_CARD_HEIGHT,
    TALL_HEADING_SHARE,
    is_tall,
    title_column,
)
from nightcat.ui.screens.title_parts import (
    MAZE_HEIGHT,
    add_fitted_row,
    add_games,
    add_maze_card,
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
        return True

    def compose(self) -> None:
        window, content = self.canvas.rect, self._content
        column, stick = title_column(window), stick_rect(self.canvas)
        shape = content.logo_shape[1] / content.logo_shape[0]
        card, mazes, play = (column._replace(height=h) for h in (MAZE_HEIGHT, BUTTON, PLAY_HEIGHT))
        games_top = options = None
        if is_tall(window):  # The picture has more need of the room than the story.
            top, heading = MARGIN, min(COLUMN * shape, TALL_HEADING_SHARE * window.height)
            left = column.x
            if self.canvas.settings.stick:  # It stands where it will in play, beside these two.
                left = max(left, stick.right + TIGHT_GAP)
            play = Rect(left, stick.y, column.right - left, PLAY_HEIGHT)
            options = play._replace(y=stick.bottom - BUTTON, height=BUTTON)
            games_top = stick.y - TIGHT_GAP - LOW_GAME_CARD_HEIGHT
            mazes = mazes._replace(y=games_top - TIGHT_GAP - BUTTON)
            card = card._replace(y=mazes.y - TIGHT_GAP - MAZE_HEIGHT)
        else:
            story = self._story()
            told = story.rect.height + TIGHT_GAP
            block = MAZE_HEIGHT + PLAY_HEIGHT + BUTTON + 2 * TIGHT_GAP
            room = stick.y - TIGHT_GAP - MARGIN - told - block
            heading = min(COLUMN * shape, room)
            top = MARGIN + min(room - heading, (column.height - heading - told - block) / 2)
            Sprite(self, story, (column.x, top + heading))
            card = card._replace(y=top + heading + told)
            play = play._replace(y=card.bottom + TIGHT_GAP)
            mazes = mazes._replace(y=play.bottom + TIGHT_GAP)
        self.add_logo(Rect.around((column.centre[0], top + heading / 2), heading / shape, heading))
        self.button(play, caption("Play", 28, icons.PLAY), self.shell.restart, PRIMARY)
        add_fitted_row(self, mazes, self.mazes(), 16)
        self.add_card(card)
        add_games(self, games_top, options)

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
