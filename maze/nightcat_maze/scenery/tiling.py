"""Tiles a chunk with the kit's pieces."""

from collections.abc import Iterator
from dataclasses import dataclass

from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery import kit
from nightcat_maze.scenery.lightmap import Chart, Panel, chart
from nightcat_maze.scenery.piece_names import (
    CORNER_HEAD,
    INSIDE,
    OUTSIDE,
    SIDES,
    SKIRT,
    STRAIGHT,
    PieceName,
    corner_mesh,
    face_mesh,
    post_mesh,
)
from nightcat_maze.scenery.terrain import AROUND, Chunk, Cover, cells_of, cover, first_cell
from nightcat_maze.scenery.themes import ThemedLevel, part_model, theme_name
from nightcat_maze.space import Cell, cell_centre

SCENES = ("level.glb", "outskirts.glb")
"""A baked level's arrangement: the chunks that hold some of the maze, and the rest."""
_UNDERFOOT = {
    Cover.FLOOR: ("floor", kit.FLOOR_VARIANTS),
    Cover.GROUND: ("ground", kit.GROUND_VARIANTS),
}
_Placed = tuple[PieceName, int]
"""A piece, and its quarter turns."""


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
    owners = {cell: _owner(level, cell) for cell in covers if covers[cell] == Cover.WALL}
    found = []
    for cell in cells_of(chunk):
        if cell in owners:
            around = [owners.get((cell[0] + x, cell[1] + z)) for x, z in AROUND]
            placed = _Wall(themed, cell, owners[cell], around).pieces()
        else:
            placed = _underfoot(themed, cell, covers[cell])
        found += [piece_at(str(name), cell, turn, chunk) for name, turn in placed]
    return found


def piece_at(name: str, cell: Cell, turn: int, chunk: Chunk) -> Piece:
    """Its name and place decide where it lies in the lightmap, so a scene need hold only those."""
    kind = PieceName.parse(name).mesh.partition("_")[0]
    panel = {"face": Panel(Panel.SOUTH + turn), "cap": Panel.TOP}.get(kind, Panel.FLOOR)
    west, north = first_cell(chunk)
    inside = cell[0] - west, cell[1] - north
    return Piece(name, *cell_centre(cell), turn, panel, chart(panel, inside, turn))


def piece_source(themed: ThemedLevel, name: str) -> tuple[str, str, str]:
    """A piece's theme (a key of `themed.walls`, or "" for the level's own), model and mesh."""
    piece = PieceName.parse(name)
    theme = themed.walls[piece.theme] if piece.theme else themed.theme
    return piece.theme, piece.model(theme.kit), piece.mesh


def _owner(level: Level, cell: Cell) -> str:
    """The theme that a wall is built from, or "" for the level's own."""
    entry = level.entry_at(cell)
    return entry.wall if entry and entry.wall and entry.wall != theme_name(level) else ""


def _underfoot(themed: ThemedLevel, cell: Cell, covered: Cover) -> Iterator[_Placed]:
    if covered not in _UNDERFOOT:
        return
    part, generated = _UNDERFOOT[covered]
    rng = Rng(themed.level.seed, "tiles", cell)
    if count := themed.theme.parts.get(part):
        # Never turned, so that a pattern runs on from one cell into the next.
        yield PieceName(part, part_model(part, rng.below(count))), 0
    else:
        yield PieceName(kit.piece_name(part, rng.below(generated))), rng.below(4)


class _Wall:
    """A wall cell. `around` has the owner of each neighbour that is a wall, in `AROUND` order."""

    def __init__(
        self, themed: ThemedLevel, cell: Cell, owner: str, around: list[str | None]
    ) -> None:
        self._seed, self._cell, self._owner, self._around = themed.level.seed, cell, owner, around
        self._parts = (themed.walls[owner] if owner else themed.theme).parts

    def pieces(self) -> Iterator[_Placed]:
        yield from self._top()
        for side in range(4):
            if self._neighbour(side) is None:
                yield from self._face(side)
                if "corner" in self._parts and self._neighbour(side + 1) is None:
                    yield from self._corner(side)

    def _top(self) -> Iterator[_Placed]:
        rng = Rng(self._seed, "tiles", self._cell)
        if "top" in self._parts:
            model = self._variant("top", rng)
            yield self._name("cap", model), 0
            for side in range(4):
                beyond = self._neighbour(side)
                if beyond != self._owner and (beyond is not None or "wall" not in self._parts):
                    yield self._name(SKIRT, model), side
            return
        # Only its own kit's cap can continue it, so it finishes its edge against any other.
        shape, turn = kit.cap_shape([owner == self._owner for owner in self._around])
        if shape[:4] == shape[4:]:
            turn = (turn + 2 * rng.below(2)) % 4
        yield self._name(kit.piece_name("cap", rng.below(kit.cap_variants(shape)), shape)), turn

    def _face(self, side: int) -> Iterator[_Placed]:
        rng = Rng(self._seed, "face", self._cell, side)
        if "wall" not in self._parts:
            ends = "".join("oc"[self._neighbour(side + step) is None] for step in (-1, 1))
            yield self._name(kit.piece_name("face", rng.below(kit.FACE_VARIANTS), ends)), side
            return
        model, ends = self._variant("wall", rng), ""
        for end, step in zip(SIDES, (-1, 1), strict=True):
            beside, diagonal = self._neighbour(side + step), self._around[(2 * side + step) % 8]
            mitre = STRAIGHT if diagonal is None else INSIDE
            if beside is None:
                ends += OUTSIDE
            elif (beside if diagonal is None else diagonal) == self._owner:
                ends += mitre
            else:
                ends += STRAIGHT
                yield self._name(post_mesh(end, mitre), model), side
        yield self._name(face_mesh(ends), model), side

    def _corner(self, side: int) -> Iterator[_Placed]:
        """The one at the east end of that side."""
        model = self._variant("corner", Rng(self._seed, "corner", self._cell, side))
        yield self._name(corner_mesh("east"), model), side
        yield self._name(corner_mesh("west"), model), (side + 1) % 4
        yield self._name(CORNER_HEAD, model), side

    def _neighbour(self, side: int) -> str | None:
        return self._around[2 * side % 8]

    def _variant(self, part: str, rng: Rng) -> str:
        return part_model(part, rng.below(self._parts[part]))

    def _name(self, mesh: str, model: str = "") -> PieceName:
        return PieceName(mesh, model, self._owner)
