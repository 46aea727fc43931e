"""The playtest's picture: a heading, the map, and a panel of results and legend."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageDraw

from nightcat_pipeline.playtest import palette
from nightcat_pipeline.playtest.findings import Findings
from nightcat_pipeline.playtest.maze_map import draw_maze
from nightcat_pipeline.playtest.palette import Colour
from nightcat_pipeline.playtest.stamp import Stamp
from nightcat_pipeline.playtest.symbols import symbols_of

_SCALE = palette.SUPERSAMPLE
_MARGIN = 32 * _SCALE
_HEADING_HEIGHT = 116 * _SCALE
_PANEL_WIDTH = 330 * _SCALE
_PANEL_HEIGHT, _BOT_HEIGHT, _SYMBOL_HEIGHT = 326 * _SCALE, 48 * _SCALE, 38 * _SCALE
"""The panel needs the first, and the others for each bot and each symbol."""
_PADDING = 24 * _SCALE
_BAR_HEIGHT = 10 * _SCALE


def draw_poster(findings: Findings) -> Image.Image:
    maze = draw_maze(findings)
    panel = _draw_panel(findings, maze.height)
    size = (maze.width + panel.width + 3 * _MARGIN, _HEADING_HEIGHT + panel.height + _MARGIN)
    poster = Image.new("RGB", size, palette.NIGHT)
    poster.paste(maze, (_MARGIN, _HEADING_HEIGHT + (panel.height - maze.height) // 2))
    poster.paste(panel, (maze.width + 2 * _MARGIN, _HEADING_HEIGHT))
    level = findings.setup.level
    facts = f"{level.width} x {level.height} cells, {findings.conditions}"
    draw = ImageDraw.Draw(poster)
    for text, top, largest, colour in (
        (level.name, 22, 42, palette.TEXT),
        (facts, 76, 18, palette.FAINT_TEXT),
    ):
        overflow = palette.font(largest * _SCALE).getlength(text) / (poster.width - 2 * _MARGIN)
        lettering = palette.font(int(largest * _SCALE / max(1, overflow)))
        draw.text((_MARGIN, top * _SCALE), text, colour, lettering)
    return poster.reduce(_SCALE)


def _draw_panel(findings: Findings, least_height: int) -> Image.Image:
    symbols = symbols_of(findings.setup.level)
    rows = len(findings.tallies) * _BOT_HEIGHT + len(symbols) * _SYMBOL_HEIGHT
    panel = _Panel(max(least_height, _PANEL_HEIGHT + rows))
    panel.heading("Bot runs won")
    for bot, tally in findings.tallies.items():
        seconds = tally.median_win_seconds
        panel.caption(bot, f"{tally.win_rate:.0%}" + (f" in {seconds:.0f} s" if seconds else ""))
        panel.bar(palette.ROUTE_RAMP, tally.win_rate)
    panel.heading("Shortest route")
    panel.caption(findings.route_summary, "start to end" if findings.tour.exact else "")
    panel.bar(palette.ROUTE_RAMP)
    panel.heading("Where moving bots were hurt")
    panel.caption(f"{len(findings.hurts)} hurts", "rarely to often")
    panel.bar(palette.HEAT_RAMP)
    panel.heading("Legend")
    for symbol in symbols:
        panel.symbol(symbol.shape, symbol.legend)
    return panel.image


class _Panel:
    """Filled from the top down."""

    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (_PANEL_WIDTH, height), palette.NIGHT)
        self._draw = ImageDraw.Draw(self.image)
        self._draw.rounded_rectangle((0, 0, _PANEL_WIDTH, height), 16 * _SCALE, palette.PANEL)
        self._y = 4 * _SCALE

    def heading(self, text: str) -> None:
        self._y += 18 * _SCALE
        self._text(text, _PADDING, 19, palette.FISH)
        self._y += 32 * _SCALE

    def caption(self, left: str, right: str) -> None:
        self._text(left, _PADDING, 17, palette.TEXT)
        self._text(right, _PANEL_WIDTH - _PADDING, 17, palette.FAINT_TEXT, anchor="ra")
        self._y += 26 * _SCALE

    def bar(self, ramp: Sequence[Colour], filled: float = 1.0) -> None:
        width = _PANEL_WIDTH - 2 * _PADDING
        shares = np.tile(np.linspace(0, 1, width), (_BAR_HEIGHT, 1))
        pixels = palette.shades(ramp, shares)
        pixels[:, round(width * filled) :] = palette.WALL_SIDE
        outline = Image.new("L", (width, _BAR_HEIGHT))
        box = (0, 0, width - 1, _BAR_HEIGHT - 1)
        ImageDraw.Draw(outline).rounded_rectangle(box, _BAR_HEIGHT // 2, 255)
        self.image.paste(Image.fromarray(pixels), (_PADDING, self._y), outline)
        self._y += 22 * _SCALE

    def symbol(self, shape: Callable[[Stamp], None], text: str) -> None:
        radius = 13 * _SCALE
        shape(Stamp(self._draw, (_PADDING + radius, self._y + radius), radius))
        self._text(text, _PADDING + 3 * radius, 17, palette.TEXT)
        self._y += _SYMBOL_HEIGHT

    def _text(self, text: str, x: int, size: int, colour: Colour, anchor: str = "la") -> None:
        self._draw.text((x, self._y), text, colour, palette.font(size * _SCALE), anchor=anchor)
