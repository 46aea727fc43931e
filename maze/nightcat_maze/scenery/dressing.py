"""The props and lamps of a cell."""

from dataclasses import dataclass

from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.terrain import APRON_CELLS, Chunk, Cover, cells_of, cells_outside, cover
from nightcat_maze.scenery.themes import Fixture, Layer, theme_of
from nightcat_maze.space import NEIGHBOURS, Cell, cell_centre

PROP_OFFSET = 1.02
LAMP_OFFSET = 0.62
"""How far from the middle of its cell a fixture stands when it is against a wall."""
BACK_TO_WALL = (2, 3, 1, 0)
"""The sides to stand against, best first: the camera sees the north one and never the south."""


@dataclass(frozen=True)
class Planting:
    """One kind of prop that grows outside the walls."""

    model: str
    variants: int
    chance: float
    nearest: int
    """In cells from the grid."""
    swivel: float
    """The most that it turns from facing south, in degrees."""
    tall: bool = False


PLANTINGS = (
    Planting("tree", variants=3, chance=0.2, nearest=2, swivel=180, tall=True),
    Planting("grave", variants=3, chance=0.2, nearest=1, swivel=24),
    Planting("bush", variants=3, chance=0.2, nearest=1, swivel=180),
)
WANDER = 0.55
SCALES = (0.8, 1.1)


@dataclass(frozen=True)
class Prop:
    model: str
    x: float
    z: float
    heading: float
    """Degrees anticlockwise from facing south."""
    scale: float = 1.0


@dataclass(frozen=True)
class Lamp:
    layer: Layer
    x: float
    z: float
    height: float


def props(level: Level, chunk: Chunk) -> list[Prop]:
    return [prop for cell in cells_of(chunk) if (prop := prop_in(level, cell))]


def prop_in(level: Level, cell: Cell) -> Prop | None:
    if not level.contains(*cell):
        return _planted(level, cell) if theme_of(level).moonlit else None
    fixture = _fixture(level, cell)
    if fixture is None or fixture.model is None:
        return None
    x, z, side = _standing(level, cell, fixture, PROP_OFFSET)
    return Prop(fixture.model, x, z, heading=90.0 * (side - 2))


def lamp_in(level: Level, cell: Cell) -> Lamp | None:
    fixture = _fixture(level, cell) if level.contains(*cell) else None
    if fixture is None:
        return None
    x, z, _ = _standing(level, cell, fixture, LAMP_OFFSET)
    return Lamp(fixture.layer, x, z, fixture.height)


def _fixture(level: Level, cell: Cell) -> Fixture | None:
    return theme_of(level).fixtures.get(level.rows[cell[1]][cell[0]])


def _standing(
    level: Level, cell: Cell, fixture: Fixture, offset: float
) -> tuple[float, float, int]:
    """Where a fixture stands, and the side that it has its back to."""
    x, z = cell_centre(cell)
    for side in BACK_TO_WALL if fixture.against_wall else ():
        east, south = NEIGHBOURS[side]
        if level.is_wall(cell[0] + east, cell[1] + south):
            return x + east * offset, z + south * offset, side
    return x, z, BACK_TO_WALL[0]


def _planted(level: Level, cell: Cell) -> Prop | None:
    distance = cells_outside(level, *cell)
    if distance >= APRON_CELLS or cover(level, *cell) != Cover.GROUND:
        return None
    # The camera looks from the south, so anything tall there would cover the play.
    in_the_way = cell[1] >= level.height and -2 < cell[0] <= level.width
    # Only every other cell may be tall, which keeps crowns from growing into each other.
    crowded = (cell[0] + cell[1]) % 2 == 0
    rng = Rng(level.seed, "planting", cell)
    for planting in PLANTINGS:
        chance = planting.chance * (2 if planting.tall else 1)
        wanted = rng.fraction() < chance and distance >= planting.nearest
        if wanted and not (planting.tall and (in_the_way or crowded)):
            x, z = cell_centre(cell)
            return Prop(
                f"{planting.model}_{rng.below(planting.variants) + 1}",
                round(x + rng.between(-WANDER, WANDER), 3),
                round(z + rng.between(-WANDER, WANDER), 3),
                round(rng.between(-planting.swivel, planting.swivel), 1),
                round(rng.between(*SCALES), 3),
            )
    return None
