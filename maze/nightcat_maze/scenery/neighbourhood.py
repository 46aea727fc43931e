"""Everything that can throw light or shadow on a chunk, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from nightcat_maze.scenery.dressing import Lamp, Prop, lamp_in, prop_in
from nightcat_maze.scenery.lighting import lighting_of
from nightcat_maze.scenery.lightmap import Panel, Patch, patch
from nightcat_maze.scenery.terrain import CHUNK_CELLS, Chunk, Cover, cells_of, cover, first_cell
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.space import CELL_SIZE, NEIGHBOURS, Cell

REACH_CELLS = 2
LAMP_REACH = REACH_CELLS * CELL_SIZE
"""Lamps fade to nothing by here, or a chunk would not match its neighbours."""
TREE_REACH_CELLS = 3
SPAN = CHUNK_CELLS + 2 * REACH_CELLS


@dataclass(frozen=True)
class Neighbourhood:
    """Positions are from the chunk's north-west corner."""

    covers: tuple[str, ...]
    """Rows of `Cover`, with `REACH_CELLS` to spare on every side."""
    lamps: tuple[Lamp, ...]
    props: tuple[Prop, ...]
    moonlit: bool

    @classmethod
    def of(
        cls,
        themed: ThemedLevel,
        chunk: Chunk,
        prop_at: Callable[[Cell], Prop | None] | None = None,
    ) -> "Neighbourhood":
        """`prop_at` is a `prop_in` that remembers: each cell is near up to nine chunks."""
        level, prop_at = themed.level, prop_at or partial(prop_in, themed)
        west, north = (CELL_SIZE * n for n in first_cell(chunk))
        near = list(cells_of(chunk, REACH_CELLS))
        outdoors = [c for c in cells_of(chunk, TREE_REACH_CELLS) if not level.contains(*c)]
        indoors = [cell for cell in near if level.contains(*cell)]
        covers = "".join(cover(level, *cell) for cell in near)
        lamps = filter(None, (lamp_in(level, cell) for cell in indoors))
        props = filter(None, map(prop_at, indoors + outdoors))
        return cls(
            tuple(covers[start : start + SPAN] for start in range(0, len(covers), SPAN)),
            tuple(replace(n, x=round(n.x - west, 3), z=round(n.z - north, 3)) for n in lamps),
            tuple(replace(p, x=round(p.x - west, 3), z=round(p.z - north, 3)) for p in props),
            lighting_of(level).moonlit,
        )

    def cover(self, column: int, row: int) -> Cover:
        return Cover(self.covers[row + REACH_CELLS][column + REACH_CELLS])

    def cells(self, wanted: Cover, border: int = REACH_CELLS) -> list[Cell]:
        span = range(-border, CHUNK_CELLS + border)
        return [(c, r) for r in span for c in span if self.cover(c, r) == wanted]

    def patches(self) -> list[Patch]:
        """Every surface that has a place in the chunk's lightmap."""
        tops = [patch(Panel.TOP, cell) for cell in self.cells(Cover.WALL, border=1)]
        return [*self.patches_of(Cover.FLOOR), *self.patches_of(Cover.GROUND), *filter(None, tops)]

    def patches_of(self, ground: Cover) -> list[Patch]:
        """The ground of this kind, and the walls' faces that look onto it."""
        found = [patch(Panel.FLOOR, cell) for cell in self.cells(ground, border=1)]
        for column, row in self.cells(Cover.WALL, border=1):
            found += [
                patch(Panel(Panel.SOUTH + side), (column, row))
                for side, (east, south) in enumerate(NEIGHBOURS)
                if self.cover(column + east, row + south) == ground
            ]
        return [each for each in found if each is not None]
