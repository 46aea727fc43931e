"""How a setting's value is drawn: as a switch, or between two arrows."""

from nightcat.ui import icons
from nightcat.ui.backend import BoxStyle
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, LILAC, NIGHT

WIDTH, ARROW = 244.0, 48.0
MOST_ZOOM = 1.35
"""Of the text, before it would outgrow its row."""
TROUGH, LIT = BoxStyle((4, 2, 12, 170), 13), BoxStyle(GOLD, 13)


def value_rect(row: Rect) -> Rect:
    return row._replace(x=row.right - WIDTH - 4, width=WIDTH)


def draw_switch(surface: Surface, row: Rect, size: float, *, on: bool) -> None:
    track = Rect.around((row.right - 44, row.centre[1]), 52, 26)
    surface.box(track, LIT if on else TROUGH)
    knob = Rect.around((track.centre[0] + (13 if on else -13), track.centre[1]), 18, 18)
    surface.box(knob, BoxStyle(NIGHT if on else LILAC, 9))
    word, paint = ("On", GOLD) if on else ("Off", LILAC)
    surface.text(word, (track.x - 12, row.centre[1]), size, paint, "right")


def draw_stepper(surface: Surface, row: Rect, size: float, text: str, share: float | None) -> None:
    """`share` is how full its meter is, for a number."""
    area = value_rect(row)
    x, y = area.centre
    surface.icon(icons.LEFT, (area.x + ARROW / 2, y), 22)
    surface.icon(icons.RIGHT, (area.right - ARROW / 2, y), 22)
    if share is None:
        surface.text(text, (x, y), size, GOLD, "centre")
        return
    surface.text(text, (x, y - 6), size, GOLD, "centre")
    meter = Rect.around((x, y + 14), area.width - 2 * ARROW - 8, 5)
    surface.box(meter, TROUGH)
    if share > 0:
        surface.box(meter._replace(width=max(meter.height, meter.width * share)), LIT)


def draw_link(surface: Surface, row: Rect, size: float) -> None:
    right = row.right - 4 - ARROW / 2
    surface.icon(icons.RIGHT, (right, row.centre[1]), 22)
    surface.text("Change", (right - ARROW / 2, row.centre[1]), size, CREAM, "right")
