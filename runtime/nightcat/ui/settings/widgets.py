"""How a setting's value is drawn: as a switch, or between two arrows."""

from nightcat.ui import icons
from nightcat.ui.geometry import Rect
from nightcat.ui.sheet import Sheet
from nightcat.ui.theme import CREAM, GOLD, LILAC, NIGHT, Surface

WIDTH, ARROW = 244.0, 48.0
MOST_ZOOM = 1.35
"""Of the text, before it would outgrow its row."""
TROUGH, LIT = Surface((4, 2, 12, 170), 13), Surface(GOLD, 13)


def value_rect(row: Rect) -> Rect:
    return row._replace(x=row.right - WIDTH - 4, width=WIDTH)


def draw_switch(sheet: Sheet, row: Rect, size: float, *, on: bool) -> None:
    track = Rect.around((row.right - 44, row.centre[1]), 52, 26)
    sheet.box(track, LIT if on else TROUGH)
    knob = Rect.around((track.centre[0] + (13 if on else -13), track.centre[1]), 18, 18)
    sheet.box(knob, Surface(NIGHT if on else LILAC, 9))
    word, paint = ("On", GOLD) if on else ("Off", LILAC)
    sheet.text(word, (track.x - 12, row.centre[1]), size, paint, "right")


def draw_stepper(sheet: Sheet, row: Rect, size: float, text: str, share: float | None) -> None:
    """`share` is how full its meter is, for a number."""
    area = value_rect(row)
    x, y = area.centre
    sheet.icon(icons.left, (area.x + ARROW / 2, y), 22)
    sheet.icon(icons.right, (area.right - ARROW / 2, y), 22)
    if share is None:
        sheet.text(text, (x, y), size, GOLD, "centre")
        return
    sheet.text(text, (x, y - 6), size, GOLD, "centre")
    meter = Rect.around((x, y + 14), area.width - 2 * ARROW - 8, 5)
    sheet.box(meter, TROUGH)
    if share > 0:
        sheet.box(meter._replace(width=max(meter.height, meter.width * share)), LIT)


def draw_link(sheet: Sheet, row: Rect, size: float) -> None:
    right = row.right - 4 - ARROW / 2
    sheet.icon(icons.right, (right, row.centre[1]), 22)
    sheet.text("Change", (right - ARROW / 2, row.centre[1]), size, CREAM, "right")
