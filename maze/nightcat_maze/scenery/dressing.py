"""The props and lamps of a cell."""

from collections.abc import Iterator
from dataclasses import dataclass

from nightcat_maze.level import CANDLE, FLOOR, LegendEntry, Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.lighting import SHRINE, USUAL_LIGHTING, Fixture, Layer, lighting_of
from nightcat_maze.scenery.terrain import APRON_CELLS, Chunk, Cover, cells_of, cells_outside, cover
from nightcat_maze.scenery.themes import Scatter, ThemedLevel
from nightcat_maze.space import NEIGHBOURS, WALL_HEIGHT, Cell, cell_centre
from nightcat_maze.stealth import has_thing

PROP_OFFSET = 1.02
LAMP_OFFSET = 0.62
"""How far from the middle of its cell a fixture stands when it is against a wall."""
BACK_TO_WALL = (2, 3, 1, 0)
"""The sides to stand against, best first: the camera sees the north one and never the south."""
WANDER = 0.55
SCALES = (0.8, 1.1)
CANDLE_HEIGHT = USUAL_LIGHTING.fixtures[CANDLE].height
STAND_IN, STAND_IN_SCALE = "grave_1", 1.5
"""For a solid prop whose theme is not built, which must not be an unseen wall."""


@dataclass(frozen=True)
class Prop:
    model: str
    x: float
    z: float
    heading: float
    """Degrees anticlockwise from facing south."""
    scale: float = 1.0
    height: float = 0.0
    """Of what it stands on."""
    holds_lamp: bool = False
    """A lamp may be inside it, so it throws no shadow in lamplight."""


@dataclass(frozen=True)
class Lamp:
    """It has no colour: the game gives it that, so that a colour re-bakes nothing."""

    layer: Layer
    x: float
    z: float
    height: float


def props(themed: ThemedLevel, chunk: Chunk) -> list[Prop]:
    return [prop for cell in cells_of(chunk) if (prop := prop_in(themed, cell))]


def prop_in(themed: ThemedLevel, cell: Cell) -> Prop | None:
    level = themed.level
    if (entry := level.entry_at(cell)) and entry.prop:
        return _placed(themed, cell, entry, entry.prop)
    fixture = _fixture(level, cell)
    if fixture is None:
        return _scattered(themed, cell)
    if fixture.model is None:
        return None
    x, z, side = _standing(level, cell, PROP_OFFSET * fixture.against_wall)
    return Prop(fixture.model, x, z, _facing_away(side))


def lamp_in(level: Level, cell: Cell) -> Lamp | None:
    fixture = _fixture(level, cell)
    if fixture is None:
        return None
    x, z, _ = _standing(level, cell, LAMP_OFFSET * fixture.against_wall)
    return Lamp(fixture.layer, x, z, fixture.height)


def lamp_cells(level: Level, layer: Layer) -> list[Cell]:
    cells = [cell for marker in lighting_of(level).fixtures for cell in level.find(marker)]
    cells += level.placed
    return [cell for cell in cells if (lamp := lamp_in(level, cell)) and lamp.layer == layer]


def _fixture(level: Level, cell: Cell) -> Fixture | None:
    if (entry := level.entry_at(cell)) and entry.lamp:
        return Fixture(Layer.CANDLES, CANDLE_HEIGHT, against_wall=_is_aside(entry))
    marker = level.rows[cell[1]][cell[0]] if level.contains(*cell) else FLOOR
    return lighting_of(level).fixtures.get(marker)


def _is_aside(entry: LegendEntry) -> bool:
    """What can be walked through stands out of the way."""
    return bool(entry.prop) and entry.marker == FLOOR


def _placed(themed: ThemedLevel, cell: Cell, entry: LegendEntry, name: str) -> Prop | None:
    level, variants = themed.level, themed.theme.variants(name)
    x, z, side = _standing(level, cell, PROP_OFFSET * _is_aside(entry))
    heading = _facing_away(side) if entry.turn is None else entry.turn
    if not variants:
        return Prop(STAND_IN, x, z, heading, STAND_IN_SCALE) if entry.solid else None
    model = variants[Rng(level.seed, "legend", cell).below(len(variants))]
    holds_lamp = bool(entry.lamp) and (entry.solid or model != SHRINE)
    return Prop(model, x, z, heading, 1.0, WALL_HEIGHT * bool(entry.wall), holds_lamp)


def _standing(level: Level, cell: Cell, offset: float) -> tuple[float, float, int]:
    """A place that is `offset` towards a wall, and the side that the wall is on."""
    x, z = cell_centre(cell)
    for side in _walled_sides(level, cell) if offset else ():
        east, south = NEIGHBOURS[side]
        return x + east * offset, z + south * offset, side
    return x, z, BACK_TO_WALL[0]


def _walled_sides(level: Level, cell: Cell) -> Iterator[int]:
    for side in BACK_TO_WALL:
        east, south = NEIGHBOURS[side]
        if cover(level, cell[0] + east, cell[1] + south) == Cover.WALL:
            yield side


def _facing_away(side: int) -> float:
    return 90.0 * (side - 2)


def _scattered(themed: ThemedLevel, cell: Cell) -> Prop | None:
    level, theme = themed.level, themed.theme
    where = _ground(level, cell)
    # A theme's own come before its ancestors', so that its chances are met in full.
    for depth, group in reversed(list(enumerate(theme.scatter))):
        if not (kinds := [each for each in group if each.where == where]):
            continue
        rng = Rng(level.seed, "planting", cell, *[depth] * bool(depth))
        for kind in kinds:
            # Only every other cell may have a tall one, so there the chance is doubled.
            wanted = rng.fraction() < kind.chance * (2 if kind.tall and where == "outside" else 1)
            if wanted and _has_room(level, cell, kind) and (variants := theme.variants(kind.prop)):
                return _strewn(level, cell, kind, variants[rng.below(len(variants))], rng)
    return None


def _ground(level: Level, cell: Cell) -> str | None:
    """Which of a scatter's places the cell is."""
    covered = cover(level, *cell)
    if covered == Cover.WALL:
        return "walls"
    if covered == Cover.GROUND:
        return "outside" if cells_outside(level, *cell) < APRON_CELLS else None
    return "floor" if covered == Cover.FLOOR and level.rows[cell[1]][cell[0]] == FLOOR else None


def _has_room(level: Level, cell: Cell, kind: Scatter) -> bool:
    if kind.where == "floor":
        return not has_thing(level, cell) and any(True for _ in _walled_sides(level, cell))
    if kind.where == "walls":
        # The camera looks from the south, so it would hide a thing just north of its wall.
        return not has_thing(level, (cell[0], cell[1] - 1))
    # The camera looks from the south, so anything tall there would cover the play.
    in_the_way = cell[1] >= level.height and -2 < cell[0] <= level.width
    crowded = (cell[0] + cell[1]) % 2 == 0
    is_far_enough = cells_outside(level, *cell) >= kind.nearest
    return is_far_enough and not (kind.tall and (in_the_way or crowded))


def _strewn(level: Level, cell: Cell, kind: Scatter, model: str, rng: Rng) -> Prop:
    x, z = cell_centre(cell)
    east, south = rng.between(-WANDER, WANDER), rng.between(-WANDER, WANDER)
    heading, scale = rng.between(-kind.swivel, kind.swivel), rng.between(*SCALES)
    if kind.where == "floor":
        # It wanders only along its wall.
        x, z, side = _standing(level, cell, PROP_OFFSET)
        east, south = (0, south) if NEIGHBOURS[side][0] else (east, 0)
        heading += _facing_away(side)
    height = WALL_HEIGHT * (kind.where == "walls")
    place = round(x + east, 3), round(z + south, 3)
    return Prop(model, *place, round(heading, 1), round(scale, 3), height)
