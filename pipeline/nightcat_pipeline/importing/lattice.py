"""Finds the cells in a picture of two tones.

The straight edges between the tones cut each axis into *bands*. Their widths tell whether the maze
is of square blocks or has thin walls, and how many cells each band is.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import gcd
from statistics import mean

import numpy as np
from numpy.typing import NDArray

from nightcat_maze.limits import LONGEST_SIDE
from nightcat_pipeline.importing.regions import Mask, box_round, outer_wall
from nightcat_pipeline.importing.table import CannotImportError, refuse_if_too_large
from nightcat_pipeline.importing.walls import usual_is_wall

_EDGE_DOUBLINGS = 6
"""Noise and lettering have short edges, so ever longer ones are tried: up to 64 pixels."""
_THIN = 4
"""Corridors this many times as wide as the walls are one cell, even if blocks would fit."""
_THREE_ROOMS = 7
"""Cells. With fewer each way, it is more likely a plan of rooms than a maze of thin walls."""
_SLACK = 0.25
"""Of a cell, by which a band may be off in a picture that was resized."""
_SMALLEST_INEXACT = 3
"""Pixels a cell, below which a stray pixel cannot be told from a cell."""
_FEWEST_THIN_BANDS = 3
_MOST_STRAYS = 0.04
_MOST_MIXED = 0.4
"""The share of a cell that may be of the wrong tone."""

Widths = list[int]


@dataclass(frozen=True)
class Lattice:
    walls: Mask
    dark_walls: bool
    notes: list[str]


@dataclass(frozen=True)
class _Cells:
    down: Widths
    across: Widths
    note: str
    block: float = 0
    """The side of a cell in pixels, unless the walls are thin."""


def find_lattice(dark: Mask, dark_walls: bool | None, usually_dark: bool) -> Lattice:
    """`dark_walls` is None if that too must be found."""
    for doublings, bands in enumerate(zip(_bands(dark.T), _bands(dark), strict=True)):
        if max(map(len, bands)) > LONGEST_SIDE + 2 or min(map(len, bands)) < 2:
            continue
        if lattice := _read(dark, bands, dark_walls, usually_dark, is_exact=not doublings):
            return lattice
    height, width = dark.shape
    if max(width, height) > LONGEST_SIDE:
        raise CannotImportError(
            f"No regular cells were found in it. At one cell a pixel it is {width} x {height}, and "
            f"a level is at most {LONGEST_SIDE} x {LONGEST_SIDE}. Use a smaller maze with "
            "straight walls, or give the size of its cells with --cell PIXELS."
        )
    return fixed_lattice(dark, 1, dark_walls, usually_dark)


def fixed_lattice(dark: Mask, size: int, dark_walls: bool | None, usually_dark: bool) -> Lattice:
    """With square cells of that size, from the top left corner."""
    height, width = dark.shape
    if width % size or height % size:
        raise CannotImportError(
            f"The picture is {width} x {height} pixels, which is not a whole number of cells of "
            f"{size}. Crop it, or leave out --cell."
        )
    refuse_if_too_large(width // size, height // size)
    cells = _shades(dark, ([size] * (height // size), [size] * (width // size))) > 0.5
    if dark_walls is None:
        dark_walls = usual_is_wall(cells == usually_dark) == usually_dark
    return Lattice(cells == dark_walls, dark_walls, [_block_note(size)])


def _bands(dark: Mask) -> Iterator[Widths]:
    """The widths between upright edges: of all, then of those 2 pixels long, 4, and so on."""
    edges = dark[:, 1:] != dark[:, :-1]
    for doubling in range(_EDGE_DOUBLINGS + 1):
        cuts = np.flatnonzero(edges.any(axis=0)) + 1
        yield np.diff([0, *cuts, dark.shape[1]]).tolist()
        edges = edges[: -(2**doubling)] & edges[2**doubling :]


def _shades(dark: Mask, bands: Sequence[Widths]) -> NDArray[np.float64]:
    """The dark share of each crossing of two bands."""
    tops, lefts = (np.cumsum([0, *widths[:-1]]) for widths in bands)
    sums = [np.add.reduceat(strip.sum(axis=0), lefts) for strip in np.split(dark, tops[1:])]
    shades: NDArray[np.float64] = np.array(sums) / np.outer(bands[0], bands[1])
    return shades


def _read(
    dark: Mask, bands: Sequence[Widths], dark_walls: bool | None, usually_dark: bool, is_exact: bool
) -> Lattice | None:
    tones = _shades(dark, bands) > 0.5
    choices = [bool(dark_walls)]
    if dark_walls is None:
        is_wide = any(each[0] > each[1] or each[-1] > each[-2] for each in bands)
        likely = usual_is_wall(tones == usually_dark, has_wide_rim=is_wide) == usually_dark
        choices = [likely, not likely] if is_wide else [likely]
    for choice in choices:
        # Floor round an outer wall may be a margin. Round anything else, it is part of the grid.
        box = outer_wall(tones == choice) or box_round(np.ones_like(tones))
        pairs = list(zip(bands, box, strict=True))
        area = tuple(slice(sum(each[: span.start]), sum(each[: span.stop])) for each, span in pairs)
        walls = dark[area] == choice
        for cells in _layouts([each[span] for each, span in pairs], is_exact):
            shades = _shades(walls, (cells.down, cells.across))
            mixed, found = np.minimum(shades, 1 - shades), shades > 0.5
            strays = round(float((mixed * np.outer(cells.down, cells.across)).sum()))
            is_clear = mixed.max() <= _MOST_MIXED and strays <= _MOST_STRAYS * walls.size
            if is_clear and (cells.block or not found[1::2, 1::2].any()):
                if is_exact and _is_all_cells(bands, cells.block):
                    return fixed_lattice(dark, int(cells.block), choice, usually_dark)
                refuse_if_too_large(len(cells.across), len(cells.down))
                noise = [f"Ignored {strays} pixels of noise, blur or lettering."] if strays else []
                margin = ["Left out the margin round it."] if walls.shape != dark.shape else []
                return Lattice(found, choice, [cells.note, *margin, *noise])
    return None


def _is_all_cells(bands: Sequence[Widths], size: float) -> bool:
    """Floor round the outer wall is then part of the grid, which is never cropped."""
    fits = max(map(sum, bands)) <= LONGEST_SIDE * size
    return fits and not any(width % size for width in chain(*bands))


def _layouts(bands: list[Widths], is_exact: bool) -> list[_Cells]:
    """The ways in which cells fit these bands, the likelier first."""
    inner = [width for widths in bands for width in widths[1:-1]]
    outer = [width for widths in bands for width in (widths[0], widths[-1])]
    # An outer wall is often drawn thicker than the others.
    size: float = gcd(*inner) if inner and gcd(*inner) <= min(outer) else gcd(*inner, *outer)
    if size < (2 if is_exact else _SMALLEST_INEXACT):
        cell = _smallest(inner or outer)
        # No picture is resized to cells so small that each may be off by less than a pixel.
        is_resized = 1 <= cell * _SLACK < min(outer) and all(_is_whole(n / cell) for n in inner)
        size = cell if is_resized else size if is_exact else 0
    layouts = []
    if size > 1:
        down, across = ([_parts(n, [1] * max(1, round(n / size))) for n in each] for each in bands)
        layouts.append(_Cells(list(chain(*down)), list(chain(*across)), _block_note(size), size))
    wall = _smallest(inner) if inner else 0
    # A line of one pixel is two wherever it was drawn between pixels.
    rooms = [width for width in inner if width > max(wall + 1, (1 + _SLACK) * wall)]
    if not rooms or min(map(len, bands)) < _FEWEST_THIN_BANDS:
        return layouts
    corridor = mean(width for width in rooms if width <= min(rooms) + wall / 2)
    blocks_fit = round(wall) in (size, 1) and max(map(sum, bands)) <= LONGEST_SIDE * round(wall)
    rows, columns = (_lines_and_rooms(widths, wall, corridor) for widths in bands)
    is_plainly_thin = corridor >= _THIN * wall and min(len(rows), len(columns)) >= _THREE_ROOMS
    if rows and columns and (is_plainly_thin or not blocks_fit):
        note = f"Its thin walls, {wall + corridor:.3g} pixels apart, each became one cell thick."
        if blocks_fit and is_exact:
            note += f" To keep its corridors wide, give --cell {size:.0f}."
        layouts.insert(0, _Cells(rows, columns, note))
    return layouts


def _lines_and_rooms(widths: Widths, wall: float, corridor: float) -> Widths:
    """Empty unless they take turns. One band is several where no wall has an edge between."""
    cells: Widths = []
    pitch = wall + corridor
    for index, width in enumerate(widths):
        turn = (corridor, wall) if len(cells) % 2 else (wall, corridor)
        odd = 2 * max(0, round((width - turn[0]) / pitch)) + 1
        even = 2 * max(1, round(width / pitch))
        error, count = min((abs(n // 2 * pitch + n % 2 * turn[0] - width), n) for n in (odd, even))
        if index in (0, len(widths) - 1) and width < corridor:
            count = 1
        elif error > max(1, _SLACK * corridor / 2):
            return []
        cells += _parts(width, [turn[n % 2] for n in range(count)])
    return cells if len(cells) % 2 and all(cells) else []


def _parts(width: int, shares: Sequence[float]) -> Widths:
    edges = np.rint(np.cumsum([0, *shares]) * width / sum(shares))
    return [int(part) for part in np.diff(edges)]


def _smallest(widths: Widths) -> float:
    """The mean of those that are about as narrow as any."""
    limit = (1 + 2 * _SLACK) * min(widths)
    return mean(width for width in widths if width < limit)


def _is_whole(cells: float) -> bool:
    return abs(cells - round(cells)) <= _SLACK


def _block_note(size: float) -> str:
    if size == 1:
        return "Read each pixel as one cell."
    return f"Read each square of {size:.4g} x {size:.4g} pixels as one cell."
