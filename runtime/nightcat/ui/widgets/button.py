"""A button, and how it looks at rest, under the pointer, with the focus and pressed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from nightcat.ui import font
from nightcat.ui.backend import CLEAR, BoxStyle, ButtonRole, Colour, ImageName, Paint
from nightcat.ui.canvas import Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD

Face = Callable[[Surface, Rect], None]
"""Draws what is on a button, in the given part of the surface."""

LIP = 4.0
"""How far a button stands up, and sinks when pressed."""
RING_GAP = 4.5
BLEED = 8.0
NOTE_SIZE, NOTE_ROOM = 13.0, 22.0
SQUEEZE = 0.85
"""A caption that is too long shrinks this far before it is cut."""


@dataclass(frozen=True)
class ButtonStyle:
    rest: Paint
    hover: Paint
    lip: Colour
    radius: float


PRIMARY = ButtonStyle(
    ((244, 70, 84, 255), (204, 30, 58, 255)),
    ((255, 106, 112, 255), (228, 48, 72, 255)),
    (122, 14, 42, 255),
    16,
)
PLAIN = ButtonStyle(
    ((70, 56, 116, 255), (54, 42, 94, 255)),
    ((98, 80, 158, 255), (76, 60, 130, 255)),
    (30, 22, 58, 255),
    12,
)
CHOSEN = ButtonStyle(
    ((128, 92, 214, 255), (102, 70, 186, 255)),
    ((140, 104, 224, 255), (114, 82, 198, 255)),
    (52, 32, 110, 255),
    16,
)
CARD = ButtonStyle((42, 32, 76, 255), (66, 52, 114, 255), (22, 16, 44, 255), 16)
QUIET = ButtonStyle((30, 22, 56, 214), (78, 62, 132, 240), (8, 5, 18, 150), 13)
"""For buttons that stay over the game."""
_SHEEN: Paint = ((255, 255, 255, 62), (255, 255, 255, 6))


class ButtonState(NamedTuple):
    hovered: bool = False
    focused: bool = False
    pressed: bool = False


def caption(
    text: str, size: float = 17, icon: ImageName | None = None, peers: Iterable[str] = ()
) -> Face:
    """A face of centred text, after an icon if there is one. It keeps to the size of its peers."""
    ems = max(font.width_of(each, 1) for each in (text, *peers)) + (1.4 if icon else 0)

    def draw(surface: Surface, rect: Rect) -> None:
        # Larger for a player who wants it, but only as far as the button has room.
        room = min(max(size, rect.height * 0.6), (rect.width - 14) / (ems or 1))
        draw_at(surface, rect, max(size * SQUEEZE, min(size * surface.text_zoom, room)))

    def draw_at(surface: Surface, rect: Rect, size: float) -> None:
        gap = size * 0.4 if text else 0
        lead = size + gap if icon else 0
        line = font.fitted(text, size, rect.width - lead - 8)
        left = rect.centre[0] - (lead + font.width_of(line, size)) / 2
        if icon:
            surface.icon(icon, (left + size / 2, rect.centre[1]), size)
        if line:
            surface.text(line, (left + lead, rect.centre[1]), size)

    return draw


def noted(face: Face, note: str) -> Face:
    """With a line of small words under it."""

    def draw(surface: Surface, rect: Rect) -> None:
        face(surface, rect._replace(y=rect.y + 3, height=rect.height - NOTE_ROOM))
        line = font.fitted(note, NOTE_SIZE, rect.width - 16)
        surface.text(line, (rect.centre[0], rect.bottom - 14), NOTE_SIZE, CREAM, "centre")

    return draw


class Button:
    def __init__(
        self,
        layer: Layer,
        rect: Rect,
        face: Face,
        action: Callable[[], None],
        style: ButtonStyle,
        role: ButtonRole,
    ) -> None:
        """With no name in its role, it is named by the words on its face."""
        self.rect = rect
        self.action = action
        self._canvas = layer.canvas
        self._face = face
        self._style = style
        self._role = role
        self.state = ButtonState()
        self.sprite = Sprite(layer, self._surface(), (rect.x, rect.y))

    def set_state(self, state: ButtonState) -> None:
        if state != self.state:
            self.state = state
            self.refresh()

    def refresh(self) -> None:
        """Draw it again, for a face that shows something that has changed."""
        self.sprite.show(self._surface())

    def _surface(self) -> Surface:
        style, state = self._style, self.state
        surface = self._canvas.surface(self.rect.width, self.rect.height, BLEED)
        top = Rect(0, LIP - 1 if state.pressed else 0, self.rect.width, self.rect.height - LIP)
        if state.focused:
            ring = BoxStyle(CLEAR, style.radius + RING_GAP, GOLD, border_width=2.25)
            surface.box(surface.rect.grown(RING_GAP), ring)
        base = BoxStyle(style.lip, style.radius)
        surface.box(top._replace(y=LIP), base)
        lit = state.hovered and not state.pressed
        surface.box(top, replace(base, fill=style.hover if lit else style.rest, border=_SHEEN))
        if state.pressed:
            surface.box(top, replace(base, fill=(0, 0, 0, 44)))
        self._face(surface, top)
        name = self._role.name or " ".join(label.text for label in surface.labels)
        surface.button = replace(self._role, name=name, focused=state.focused)
        return surface
