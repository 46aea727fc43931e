"""The story's last lines and the credits. They roll or, with reduced motion, go by pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nightcat.games.nine_lives.sim.mode import CAMPAIGN
from nightcat.games.nine_lives.ui import art, nights
from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.easing import smooth
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import COLUMN, ending_panel, is_tall
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, CANDLELIGHT, CREAM, GAP, MARGIN, PANEL
from nightcat.ui.widgets.button import caption
from nightcat.ui.widgets.menu import Menu
from nightcat_maze.stealth import CatKind

SPEED, SPACING, EDGE = 44.0, 64.0, 70.0
"""Units a second; between parts; and how far from the top and bottom a part begins to fade."""
SHADE, FOOT = 0.78, 2 * MARGIN + BUTTON
HOLD_SECONDS = 3.5
"""The story is read before anything moves."""
ICON, HEADING, SIZE, LEADING, BUTTON_WIDTH = 76.0, 26.0, 17.0, 24.0, 120.0


class Part(NamedTuple):
    images: Sequence[ImageName]
    heading: str
    lines: Sequence[str]


PARTS = (
    Part(
        [art.DAWN],
        "Dawn",
        [
            "Nine nights, and nine lives.",
            "The sun rose, and there was nothing left to be afraid of.",
            "The little ghost blew out its lantern, and gave the kitten a fish.",
        ],
    ),
    Part(
        [icons.GHOST, *(art.CATS[kind] for kind in CatKind)],
        "Starring",
        ["The little ghost", "The stalker", "The sleeper", "The ambusher", "and the Night Cat"],
    ),
    Part(
        [],
        "Made with",
        [
            "Blender, for the models and the light",
            "Panda3D and Pillow, for the picture",
            "NumPy, for the music and the sounds",
            "SDL, for gamepads",
            "Python, for all of it",
        ],
    ),
    Part(
        [],
        "Typeface",
        ["Fredoka One, © 2011 Milena Brandao", "SIL Open Font License 1.1"],
    ),
)


class Credits(Menu):
    is_page = True

    def __init__(
        self,
        canvas: Canvas,
        shell: Shell,
        then: Callable[[Canvas, Shell], Menu],
        *,
        at_dawn: bool = False,
    ) -> None:
        """`then` makes the page that follows. `at_dawn` they leave the last scene in sight."""
        self.shade, self._at_dawn = 0.0 if at_dawn else SHADE, at_dawn
        total = shell.progress.total(CAMPAIGN)
        tally = f"You have {total} of the {nights.ALL_STARS} stars."
        self._parts = (*PARTS, Part([art.STAR], "Thank you for playing", [tally]))
        self._then = then
        self._still = canvas.settings.reduced_motion
        self._rolled, self._page, self._over = -HOLD_SECONDS * SPEED, 0, False
        super().__init__(canvas, shell)
        words = (line for part in self._parts for line in (part.heading, *part.lines))
        canvas.output.announce("\n".join(words))

    def compose(self) -> None:
        surfaces = [self._draw(part) for part in self._parts]
        self._room = room = self.canvas.rect
        if self._at_dawn:
            self._room = room = self._panel(max(surface.rect.height for surface in surfaces))
            Sprite(self, self.canvas.panel(room.width, room.height, PANEL), room[:2])
        shown = surfaces[self._page :][:1] if self._still else surfaces
        self._sprites = [Sprite(self, surface) for surface in shown]
        self._place()
        foot = Rect.around((room.centre[0], room.bottom - MARGIN - BUTTON / 2), 0, BUTTON)
        offers = {"Done" if self._over else "Skip": self.back}
        if self._still and not self._over:
            offers = {"Next": self._turn_page, **offers}
        row = Rect.around(foot.centre, len(offers) * (BUTTON_WIDTH + GAP), BUTTON)
        for place, text in zip(row.columns([1] * len(offers), GAP), offers, strict=True):
            self.button(place, caption(text, 17), offers[text])

    def back(self) -> None:
        self.shell.show_page(self._then(self.canvas, self.shell))

    def update(self, dt: float, *, wanted: bool = True) -> None:
        super().update(dt, wanted=wanted)
        if not (self._still or self._over):
            self._rolled += SPEED * dt
            self._place()
            if self._sprites[-1].rect.centre[1] <= self._stage.centre[1]:
                self._over = True
                self.redraw()

    def _turn_page(self) -> None:
        self._page += 1
        self._over = self._page == len(self._parts) - 1
        self.redraw()

    def _panel(self, tallest: float) -> Rect:
        """Where the ending's was: as high as a wide window, and in a tall one as low as will do."""
        window = self.canvas.rect
        height = window.height - 2 * MARGIN
        if is_tall(window):
            height = min(height, tallest + 2 * EDGE + FOOT)
        return ending_panel(window, height)._replace(y=window.bottom - MARGIN - height)

    @property
    def _stage(self) -> Rect:
        """The room above the buttons."""
        return self._room._replace(height=self._room.height - FOOT)

    def _place(self) -> None:
        """The first part begins in the middle."""
        stage = self._stage
        y = stage.centre[1] - self._sprites[0].rect.height / 2 - max(0.0, self._rolled)
        for sprite in self._sprites:
            sprite.place((stage.centre[0], y + sprite.rect.height / 2))
            edge = min(EDGE, max(1.0, (stage.height - sprite.rect.height) / 2))
            sprite.fade(smooth(min(y - stage.y, stage.bottom - sprite.rect.bottom) / edge))
            y += sprite.rect.height + SPACING

    def _draw(self, part: Part) -> Surface:
        zoom, x, width = self.canvas.text_zoom, COLUMN / 2, COLUMN - 2 * MARGIN
        lines = [line for text in part.lines for line in font.wrapped(text, SIZE * zoom, width, 4)]
        size = min(ICON, width / max(1, len(part.images)))
        top, told = size + GAP if part.images else 0, len(lines) * LEADING * zoom
        surface = self.canvas.surface(COLUMN, top + HEADING + GAP + told, bleed=4)
        for index, image in enumerate(part.images):
            surface.icon(image, (x + (index - (len(part.images) - 1) / 2) * size, size / 2), size)
        surface.text(part.heading, (x, top + HEADING / 2), HEADING, CANDLELIGHT, "centre")
        middle = (x, surface.rect.bottom - told / 2)
        surface.lines(lines, middle, SIZE * zoom, LEADING * zoom, CREAM, "centre")
        return surface
