"""Tiles a chunk with the kit's pieces."""

from collections.abc import Iterator
from dataclasses import dataclass

from nightcat_maze.rng import Rng
from nightcat_maze.scenery import kit
from nightcat_maze.scenery.lightmap import Chart, Panel, chart
from nightcat_maze.scenery.terrain import AROUND, Chunk, Cover, cells_of, cover, first_cell
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.space import Cell, cell_centre

SCENES = ("level.glb", "outskirts.glb")
"""A baked level's arrangement: the chunks that hold some of the maze, and the rest."""


@dataclass(frozen=True)
class Piece:
    name: str
    x: float
    z: float
    turn: int
    """Quarter turns anticlockwise."""
    panel: Panel
    chart: Chart


def pieces(themed: ThemedLevel, chunk: Chunk) -> list[Piece]:
    level = themed.level
    covers = {cell: cover(level, *cell) for cell in cells_of(chunk, border=1)}
    return [
        piece_at(name, cell, turn, chunk)
        for cell in cells_of(chunk)
        for name, turn in _cell_pieces(covers, cell, level.seed)
    ]


def piece_at(name: str, cell: Cell, turn: int, chunk: Chunk) -> Piece:
    """Its name and place decide where it lies in the lightmap, so a scene need hold only those."""
    kind = name.partition("_")[0]
    panel = {"face": Panel(Panel.SOUTH + turn), "cap": Panel.TOP}.get(kind, Panel.FLOOR)
    west, north = first_cell(chunk)
    inside = cell[0] - west, cell[1] - north
    return Piece(name, *cell_centre(cell), turn, panel, chart(panel, inside, turn))


def _cell_pieces(covers: dict[Cell, Cover], cell: Cell, seed: int) -> Iterator[tuple[str, int]]:
    rng = Rng(seed, "tiles", cell)
    if covers[cell] == Cover.FLOOR:
        yield kit.piece_name("floor", rng.below(kit.FLOOR_VARIANTS)), rng.below(4)
    elif covers[cell] == Cover.GROUND:
        yield kit.piece_name("ground", rng.below(kit.GROUND_VARIANTS)), rng.below(4)
    elif covers[cell] == Cover.WALL:
        walls = [covers[cell[0] + x, cell[1] + z] == Cover.WALL for x, z in AROUND]
        shape, turn = kit.cap_shape(walls)
        if shape[:4] == shape[4:]:
            turn = (turn + 2 * rng.below(2)) % 4
        yield kit.piece_name("cap", rng.below(kit.cap_variants(shape)), shape), turn
        sides = walls[::2]
        for side in range(4):
            if not sides[side]:
                ends = "co"[sides[side - 1]] + "co"[sides[(side + 1) % 4]]
                variant = Rng(seed, "face", cell, side).below(kit.FACE_VARIANTS)
                yield kit.piece_name("face", variant, ends), side
