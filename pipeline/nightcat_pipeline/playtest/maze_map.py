"""The maze from above, with its shortest route and a heat map of hurts."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from nightcat.sim.core import Point
from nightcat_maze.level import WALL, Level
from nightcat_maze.routes import path
from nightcat_maze.scenery.terrain import Cover, cover
from nightcat_maze.space import CELL_SIZE, Cell
from nightcat_maze.stealth import cats_of, for_cats, prompts_of
from nightcat_pipeline.playtest import palette
from nightcat_pipeline.playtest.findings import Findings
from nightcat_pipeline.playtest.palette import Pixel
from nightcat_pipeline.playtest.stamp import Stamp
from nightcat_pipeline.playtest.stealth_shapes import FUR, corner_prompt
from nightcat_pipeline.playtest.symbols import lamps_of, symbols_of

_USUAL_WIDTH, _USUAL_HEIGHT = 1100, 800
_CELL_PIXELS = (6, 72)
_SMALLEST_SYMBOL = 5 * palette.SUPERSAMPLE
_SMALLEST_LABELLED_SYMBOL = 9 * palette.SUPERSAMPLE
_SYMBOL_RADIUS = 0.36
"""In cells."""
_HEAT_SAMPLES = 4
"""Along each side of a cell."""
_HEAT_SPREAD = 0.42
"""The blur's standard deviation, in cells."""
_LANE = 0.13
"""The route keeps this far to the right, in cells, so that a way back shows beside the way in."""
_PATROL_DOT, _DOTS_A_CELL = 0.045, 4


def draw_maze(findings: Findings) -> Image.Image:
    level = findings.setup.level
    fit = min(_USUAL_WIDTH // level.width, _USUAL_HEIGHT // level.height)
    cell = max(_CELL_PIXELS[0], min(_CELL_PIXELS[1], fit)) * palette.SUPERSAMPLE
    image = Image.new("RGB", (level.width * cell, level.height * cell), palette.FLOOR)
    if hurts := findings.hurts:
        heat = _heat(level, hurts).resize(image.size, Image.Resampling.BICUBIC)
        image.paste(heat, mask=heat)
    draw = ImageDraw.Draw(image)
    _draw_walls(draw, level, cell)
    _draw_route(draw, findings.route, cell)
    _draw_patrols(draw, level, cell)
    _draw_symbols(draw, findings, cell)
    return image


def _heat(level: Level, hurts: Sequence[Point]) -> Image.Image:
    density = np.zeros((level.height * _HEAT_SAMPLES, level.width * _HEAT_SAMPLES))
    columns, rows = (np.array(hurts) * _HEAT_SAMPLES / CELL_SIZE).astype(int).T
    np.add.at(density, (rows, columns), 1)
    reach = 2 * _HEAT_SAMPLES
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / (_HEAT_SPREAD * _HEAT_SAMPLES)) ** 2)
    for axis in (0, 1):
        density = np.apply_along_axis(
            lambda line: np.convolve(line, bell)[reach:-reach], axis, density
        )
    # The root keeps a rare hurt visible beside a place where they happen every run.
    share = np.sqrt(density / density.max())
    opacity = (np.clip(share * 3.5, 0, 1) * 255).astype(np.uint8)
    return Image.fromarray(np.dstack([palette.shades(palette.HEAT_RAMP, share), opacity]))


def _draw_walls(draw: ImageDraw.ImageDraw, level: Level, cell: int) -> None:
    """Rounded where a wall ends, and with its south face showing, as in the game."""

    def solid(column: int, row: int) -> bool:
        return level.contains(column, row) and cover(level, column, row) == Cover.WALL

    for column, row in (cell for cell in level.find(WALL) if solid(*cell)):
        west, east = solid(column - 1, row), solid(column + 1, row)
        north, south = solid(column, row - 1), solid(column, row + 1)
        corners = (
            not (north or west),
            not (north or east),
            not (south or east),
            not (south or west),
        )
        left, top = column * cell, row * cell
        for colour, rise in ((palette.WALL_SIDE, 0), (palette.WALL_TOP, 0 if south else cell // 7)):
            box = (left, top, left + cell - 1, top + cell - 1 - rise)
            draw.rounded_rectangle(box, cell // 5, colour, corners=corners)


def _draw_route(draw: ImageDraw.ImageDraw, route: Sequence[Cell], cell: int) -> None:
    points: list[Pixel] = []
    for (column, row), (next_column, next_row) in pairwise(route):
        east, south = next_column - column, next_row - row
        x, y = column + 0.5 - south * _LANE, row + 0.5 + east * _LANE
        points += [((x + east * way) * cell, (y + south * way) * cell) for way in (0.25, 0.75)]
    width = max(2 * palette.SUPERSAMPLE, cell // 13)
    draw.line(points, palette.NIGHT, width + 2 * palette.SUPERSAMPLE, joint="curve")
    colours = palette.shades(palette.ROUTE_RAMP, np.linspace(0, 1, len(points) - 1)).tolist()
    for (begin, end), colour in zip(pairwise(points), colours, strict=True):
        draw.line([begin, end], tuple(colour), width)
        draw.circle(end, width / 2 - 0.5, tuple(colour))


def _draw_patrols(draw: ImageDraw.ImageDraw, level: Level, cell: int) -> None:
    """Dotted down the middle of each corridor, between the route's two lanes."""
    floor, dot = for_cats(level), max(palette.SUPERSAMPLE, cell * _PATROL_DOT)
    for kind, home, stops, _ in cats_of(level):
        if not stops:
            continue
        legs = (path(floor, *ends) for ends in pairwise((home, *stops, stops[0])))
        for here, there in (step for leg in legs for step in pairwise(leg)):
            for x, y in np.linspace(here, there, _DOTS_A_CELL, endpoint=False):
                draw.circle(((x + 0.5) * cell, (y + 0.5) * cell), dot, FUR[kind])
        for column, row in stops:
            centre = (column + 0.5) * cell, (row + 0.5) * cell
            draw.circle(centre, 3.5 * dot, palette.NIGHT, FUR[kind], round(1.3 * dot))


def _draw_symbols(draw: ImageDraw.ImageDraw, findings: Findings, cell: int) -> None:
    level = findings.setup.level
    radius = max(_SMALLEST_SYMBOL, cell * _SYMBOL_RADIUS)

    def stamp(place: Cell, size: float = radius) -> Stamp:
        return Stamp(draw, ((place[0] + 0.5) * cell, (place[1] + 0.5) * cell), size)

    # On a vast map there is room only for what matters to the route.
    roomy = radius >= _SMALLEST_LABELLED_SYMBOL
    for symbol in reversed(symbols_of(level)):
        for place in symbol.cells if roomy or symbol.vital else ():
            symbol.shape(stamp(place, cell * _SYMBOL_RADIUS if symbol.fills_cell else radius))
    for place, colour in lamps_of(level).items() if roomy else ():
        stamp(place).lamp(colour, corner=True)
    for place, _ in prompts_of(level) if roomy else ():
        corner_prompt(stamp(place))
    for order, place in enumerate(findings.tour.stops[1:-1] if roomy else (), start=1):
        stamp(place).fish(str(order))
