"""Keys and gamepad buttons, drawn as the player's own keyboard labels them."""

from collections.abc import Iterable

from nightcat.session.bindings import ARROWS, PAD
from nightcat.ui import font, icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, KEYCAP

KEY, KEY_GAP, SIZE = 19.0, 2.5, 12.0
ARROW_ICONS = dict(zip(ARROWS, (icons.UP, icons.LEFT, icons.DOWN, icons.RIGHT), strict=True))
_NAMES = {
    "escape": "Esc",
    f"{PAD}back": "Select",
    "backspace": "Bksp",
    "page_up": "PgUp",
    "page_down": "PgDn",
    **{f"{s}{key}": f"{s.upper()} {key.title()}" for s in "lr" for key in ("shift", "alt", "meta")},
    **{f"{side}control": f"{side.upper()} Ctrl" for side in "lr"},
    **{f"{PAD}{s}grip{n}": f"{s.upper()} Grip {n}".strip() for s in "lr" for n in ("", "2")},
    **{f"{PAD}face_{letter}": letter.upper() for letter in "abxy"},
    **{
        f"{PAD}{side}{part}": f"{side.upper()}{part[0].upper() if part != 'shoulder' else 'B'}"
        for side in "lr"
        for part in ("shoulder", "trigger", "stick")
    },
}


def name_of(canvas: Canvas, key: str) -> str:
    printed = canvas.key_names.get(key, "")
    if printed and font.printable(printed) == printed:
        return printed.upper() if len(printed.upper()) == len(printed) else printed
    return _NAMES.get(key) or key.removeprefix(PAD).removeprefix("arrow_").replace("_", " ").title()


def width_of_keys(canvas: Canvas, keys: Iterable[str]) -> float:
    return sum(_width(canvas, key) + KEY_GAP for key in keys) + 4


def draw_keys(surface: Surface, canvas: Canvas, keys: Iterable[str], x: float, y: float) -> float:
    """Draw a row of keys, and say where the words after it begin."""
    for key in keys:
        cap = Rect(x, y - KEY / 2, _width(canvas, key), KEY)
        surface.box(cap, KEYCAP)
        if key in ARROW_ICONS:
            surface.icon(ARROW_ICONS[key], cap.centre, SIZE, name_of(canvas, key))
        else:
            surface.text(name_of(canvas, key), cap.centre, SIZE, CREAM, "centre")
        x += cap.width + KEY_GAP
    return x + 4


def _width(canvas: Canvas, key: str) -> float:
    name = "" if key in ARROW_ICONS else name_of(canvas, key)
    return max(KEY, font.width_of(name, SIZE) + 8)
