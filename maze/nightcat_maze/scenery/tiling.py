"""Tiles a chunk with the kit's pieces."""

from collections.abc import Iterator
from dataclasses import dataclass

from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery import kit
from nightcat_maze.scenery.lightmap import Chart, Panel, chart
from nightcat_maze.scenery.terrain import AROUND, Chunk, Cover, cells_of, cover, first_cell
from nightcat_maze.space import Cell, cell_centre


@dataclass(frozen=True)
class Piece:
    name: str
    x: float
    z: float
    turn: int
    """Quarter turns anticlockwise."""
    panel: Panel
    chart: Chart


def pieces(level: Level, chunk: Chunk) -> list[Piece]:
    covers = {cell: cover(level, *cell) for cell in cells_of(chunk, border=1)}
    west, north = first_cell(chunk)
    return [
        Piece(name, *cell_centre(cell), turn, panel, chart(panel, inside, turn))
        for cell in cells_of(chunk)
        for inside in [(cell[0] - west, cell[1] - north)]
        for name, turn, panel in _cell_pieces(covers, cell, level.seed)
    ]


def _cell_pieces(
    covers: dict[Cell, Cover], cell: Cell, seed: int
) -> Iterator[tuple[str, int, Panel]]:
    rng = Rng(seed, "tiles", cell)
    if covers[cell] == Cover.FLOOR:
        yield kit.piece_name("floor", rng.below(kit.FLOOR_VARIANTS)), rng.below(4), Panel.FLOOR
    elif covers[cell] == Cover.GROUND:
        yield kit.piece_name("ground", rng.below(kit.GROUND_VARIANTS)), rng.below(4), Panel.FLOOR
    elif covers[cell] == Cover.WALL:
        walls = [covers[cell[0] + x, cell[1] + z] == Cover.WALL for x, z in AROUND]
        shape, turn = kit.cap_shape(walls)
        if shape[:4] == shape[4:]:
            turn = (turn + 2 * rng.below(2)) % 4
        yield kit.piece_name("cap", rng.below(kit.cap_variants(shape)), shape), turn, Panel.TOP
        sides = walls[::2]
        for side in range(4):
            if not sides[side]:
                ends = "co"[sides[side - 1]] + "co"[sides[(side + 1) % 4]]
                variant = Rng(seed, "face", cell, side).below(kit.FACE_VARIANTS)
                yield kit.piece_name("face", variant, ends), side, Panel(Panel.SOUTH + side)
