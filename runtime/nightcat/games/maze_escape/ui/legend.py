"""A reminder of what the items do."""

from nightcat.games.maze_escape.sim import NUISANCES, Kind
from nightcat.games.maze_escape.ui import art, layout, wording
from nightcat.games.maze_escape.ui.art import ICONS
from nightcat.ui.canvas import Layer, Sprite
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, HUD_PANEL, MARGIN, ROSE

ROW, PADDING = 48.0, 10.0


def add_legend(layer: Layer) -> None:
    canvas, width = layer.canvas, layout.CARD_WIDTH
    surface = canvas.panel(width, len(Kind) * ROW + PADDING, HUD_PANEL)
    for row, kind in enumerate(Kind):
        draw_legend_entry(surface, kind, PADDING, (row + 0.5) * ROW + PADDING / 2)
    Sprite(layer, surface, (canvas.rect.right - MARGIN - width, MARGIN))


def draw_legend_entry(surface: Surface, kind: Kind, x: float, y: float) -> None:
    name, effect = wording.LEGEND[kind]
    surface.icon(ICONS[kind], (x + 16, y), 32)
    surface.text(name, (x + 38, y - 8), 14, CREAM)
    surface.text(effect, (x + 38, y + 9), 12, ROSE if kind in NUISANCES else art.MINT)
