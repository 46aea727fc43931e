"""A reminder of what the items do."""

from nightcat.games.maze_escape.sim import NUISANCES, Kind
from nightcat.games.maze_escape.ui import art, layout, wording
from nightcat.games.maze_escape.ui.item_art import ICONS
from nightcat.ui.canvas import Layer, Sprite
from nightcat.ui.sheet import Sheet
from nightcat.ui.theme import CREAM, HUD_PANEL, MARGIN, ROSE

ROW, PADDING = 48.0, 10.0


def add_legend(layer: Layer) -> None:
    canvas, width = layer.canvas, layout.CARD_WIDTH
    sheet = canvas.panel(width, len(Kind) * ROW + PADDING, HUD_PANEL)
    for row, kind in enumerate(Kind):
        draw_legend_entry(sheet, kind, PADDING, (row + 0.5) * ROW + PADDING / 2)
    Sprite(layer, sheet, (canvas.rect.right - MARGIN - width, MARGIN))


def draw_legend_entry(sheet: Sheet, kind: Kind, x: float, y: float) -> None:
    name, effect = wording.LEGEND[kind]
    sheet.icon(ICONS[kind], (x + 16, y), 32)
    sheet.text(name, (x + 38, y - 8), 14, CREAM)
    sheet.text(effect, (x + 38, y + 9), 12, ROSE if kind in NUISANCES else art.MINT)
