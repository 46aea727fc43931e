"""A button, and how it looks at rest, under the pointer, with the focus and pressed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from nightcat.ui import lettering
from nightcat.ui.canvas import Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.ink import Drawing
from nightcat.ui.sheet import Sheet
from nightcat.ui.theme import CLEAR, GOLD, Colour, Paint, Surface

Face = Callable[[Sheet, Rect], None]
"""Draws what is on a button, in the given part of the sheet."""

LIP = 4.0
"""How far a button stands up, and sinks when pressed."""
RING_GAP = 4.5
BLEED = 8.0
SQUEEZE = 0.85
"""A caption that is too long shrinks this far before it is cut."""


@dataclass(frozen=True)
class Look:
    rest: Paint
    hover: Paint
    lip: Colour
    radius: float


PRIMARY = Look(
    ((244, 70, 84, 255), (204, 30, 58, 255)),
    ((255, 106, 112, 255), (228, 48, 72, 255)),
    (122, 14, 42, 255),
    16,
)
PLAIN = Look(
    ((70, 56, 116, 255), (54, 42, 94, 255)),
    ((98, 80, 158, 255), (76, 60, 130, 255)),
    (30, 22, 58, 255),
    12,
)
CHOSEN = Look(
    ((128, 92, 214, 255), (102, 70, 186, 255)),
    ((140, 104, 224, 255), (114, 82, 198, 255)),
    (52, 32, 110, 255),
    16,
)
CARD = Look((42, 32, 76, 255), (66, 52, 114, 255), (22, 16, 44, 255), 16)
QUIET = Look((30, 22, 56, 214), (78, 62, 132, 240), (8, 5, 18, 150), 13)
"""For buttons that stay over the game."""
_SHEEN: Paint = ((255, 255, 255, 62), (255, 255, 255, 6))


class State(NamedTuple):
    hovered: bool = False
    focused: bool = False
    pressed: bool = False


def caption(
    text: str, size: float = 17, icon: Drawing | None = None, peers: Iterable[str] = ()
) -> Face:
    """A face of centred text, after an icon if there is one. It keeps to the size of its peers."""
    ems = max(lettering.width_of(each, 1) for each in (text, *peers)) + (1.4 if icon else 0)

    def draw(sheet: Sheet, rect: Rect) -> None:
        # Larger for a player who wants it, but only as far as the button has room.
        room = min(max(size, rect.height * 0.6), (rect.width - 14) / (ems or 1))
        draw_at(sheet, rect, max(size * SQUEEZE, min(size * sheet.text_zoom, room)))

    def draw_at(sheet: Sheet, rect: Rect, size: float) -> None:
        gap = size * 0.4 if text else 0
        lead = size + gap if icon else 0
        line = lettering.fitted(text, size, rect.width - lead - 8)
        left = rect.centre[0] - (lead + lettering.width_of(line, size)) / 2
        if icon:
            sheet.icon(icon, (left + size / 2, rect.centre[1]), size)
        if line:
            sheet.text(line, (left + lead, rect.centre[1]), size)

    return draw


class Button:
    def __init__(
        self, layer: Layer, rect: Rect, face: Face, action: Callable[[], None], look: Look = PLAIN
    ) -> None:
        self.rect = rect
        self.action = action
        self._canvas = layer.canvas
        self._face = face
        self._look = look
        self.state = State()
        self._sprite = Sprite(layer, self._sheet(), (rect.x, rect.y))

    def set_state(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self.refresh()

    def refresh(self) -> None:
        """Draw it again, for a face that shows something that has changed."""
        self._sprite.show(self._sheet())

    def _sheet(self) -> Sheet:
        look, state = self._look, self.state
        sheet = self._canvas.sheet(self.rect.width, self.rect.height, BLEED)
        top = Rect(0, LIP - 1 if state.pressed else 0, self.rect.width, self.rect.height - LIP)
        if state.focused:
            ring = Surface(CLEAR, look.radius + RING_GAP, GOLD, border_width=2.25)
            sheet.box(sheet.rect.grown(RING_GAP), ring)
        base = Surface(look.lip, look.radius)
        sheet.box(top._replace(y=LIP), base)
        lit = state.hovered and not state.pressed
        sheet.box(top, replace(base, fill=look.hover if lit else look.rest, border=_SHEEN))
        if state.pressed:
            sheet.box(top, replace(base, fill=(0, 0, 0, 44)))
        self._face(sheet, top)
        return sheet
