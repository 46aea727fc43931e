"""Walking: bodies slide along walls, slip round corners, and never enter a wall."""

from collections.abc import Container, Iterable

from nightcat.sim.core import COMMAND_STEPS, TICKS_PER_SECOND, Body, Command, length
from nightcat.sim.grid import Grid
from nightcat_maze.level import Level
from nightcat_maze.routes import distances
from nightcat_maze.space import CELL_SIZE, Cell, cell_at, cell_centre

WALK_RADIUS = 0.55
_CLEARANCE = WALK_RADIUS + 1e-6
"""How far from a wall a body stops: a hair more than its radius, so rounding cannot matter."""
_DELIBERATE_SLANT = 0.4
"""A push that leans away from an opening by more than this is not meant for it."""


def walk(grid: Grid, body: Body, command: Command, speed: float, assist: float) -> None:
    """One tick of a player's command. A diagonal is no faster; a gentle push is slower."""
    x, z = command.packed()
    if x or z:
        scale = speed / TICKS_PER_SECOND / max(COMMAND_STEPS, length(x, z))
        move(grid, body, x * scale, z * scale, assist)


def approach(grid: Grid, body: Body, x: float, z: float, speed: float) -> None:
    """One tick toward a point, never past it. Corners are slipped, so a chaser cannot snag."""
    dx, dz = x - body.x, z - body.z
    if gap := length(dx, dz):
        scale = min(1.0, speed / TICKS_PER_SECOND / gap)
        move(grid, body, dx * scale, dz * scale, assist=WALK_RADIUS)


def move(grid: Grid, body: Body, dx: float, dz: float, assist: float = 0.0) -> None:
    """Moves as far as walls allow, however long the step, one axis at a time.

    A body that is stopped no more than `assist` to the side of an opening slides toward it.
    """
    east, south = 1, grid.stride
    if abs(dx) >= abs(dz):
        body.x, body.z = _move(grid, east, south, body.x, body.z, dx, dz, assist)
    else:
        body.z, body.x = _move(grid, south, east, body.z, body.x, dz, dx, assist)


def _move(
    grid: Grid,
    ahead: int,
    aside: int,
    along: float,
    across: float,
    push: float,
    lean: float,
    assist: float,
) -> tuple[float, float]:
    """`push` is the larger part of the step. `ahead` and `aside` are the two axes' strides."""
    reached = _sweep(grid, ahead, aside, along, across, push)
    if assist and reached != along + push:
        offset = _offset_to_opening(grid, ahead, aside, reached, across, push)
        leaning_away = offset * lean < 0 and abs(lean) > _DELIBERATE_SLANT * abs(push)
        if 0 < abs(offset) <= assist and not leaning_away:
            spare = length(push, lean) - abs(reached - along)
            lean = max(-spare, min(spare, offset))
    return reached, _sweep(grid, aside, ahead, across, reached, lean)


def _sweep(grid: Grid, ahead: int, aside: int, along: float, across: float, step: float) -> float:
    """Where a move along one axis ends. Every cell on the way is checked, so none is jumped."""
    if not step:
        return along
    sign = 1 if step > 0 else -1
    here = int((along + sign * WALK_RADIUS) // CELL_SIZE)
    there = int((along + step + sign * WALK_RADIUS) // CELL_SIZE)
    while here != there:
        here += sign
        line = (here + 1) * ahead + aside
        left = line + int((across - WALK_RADIUS) // CELL_SIZE) * aside
        right = line + int((across + WALK_RADIUS) // CELL_SIZE) * aside
        if not (grid.floor[left] and grid.floor[right]):
            face = (here if sign > 0 else here + 1) * CELL_SIZE
            return face - sign * _CLEARANCE
    return along + step


def _offset_to_opening(
    grid: Grid, ahead: int, aside: int, along: float, across: float, push: float
) -> float:
    """How far sideways a stopped body is from fitting the nearest gap ahead; 0 if none."""
    beyond = ahead if push > 0 else -ahead
    line = (int(along // CELL_SIZE) + 1) * ahead + aside
    own_lane = int(across // CELL_SIZE)
    offsets = []
    for lane in (own_lane - 1, own_lane, own_lane + 1):
        tile = line + lane * aside
        if grid.floor[tile] and grid.floor[tile + beyond]:
            low, high = lane * CELL_SIZE + _CLEARANCE, (lane + 1) * CELL_SIZE - _CLEARANCE
            offsets.append(max(low, min(high, across)) - across)
    return min(offsets, key=abs, default=0.0)


def keep_places(before: Iterable[Body], after: Iterable[Body], level: Level) -> None:
    """Carries bodies over into an edited `level`. They are paired in order, as far as both go."""
    reachable = distances(level, level.start)
    for old, new in zip(before, after, strict=False):
        _keep_place(old, new, reachable)


def _keep_place(before: Body, after: Body, reachable: Container[Cell]) -> None:
    """One that has lost its floor is left at its start, and one that is wedged is centred."""
    x, z = before.x, before.z
    if cell_at(x, z) not in reachable:
        return
    sides = (-WALK_RADIUS, WALK_RADIUS)
    fits = all(cell_at(x + east, z + south) in reachable for east in sides for south in sides)
    after.x, after.z = (x, z) if fits else cell_centre(cell_at(x, z))
    after.settle()
