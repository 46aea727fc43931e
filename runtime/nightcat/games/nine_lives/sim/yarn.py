"""A ball of yarn rolls when the ghost walks into it. Nothing ever collides with one."""

from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.sim.things import Yarn
from nightcat.sim.core import TICKS_PER_SECOND, Event, ticks_in

_KICK_RADIUS = 1.3
_LIVELY_TICKS = ticks_in(2.0)
"""It still wobbles, and catches a cat's eye, for this long after it stops."""
_STILL = (0, 0)


def step_yarn(game: NineLivesSnapshot, events: list[Event]) -> None:
    for index, yarn in enumerate(game.yarn):
        yarn.settle()
        if yarn.way != _STILL:
            if _roll(yarn, game.rules.yarn_speed / TICKS_PER_SECOND):
                events.append(Event(EventKind.YARN_STOPPED, yarn.x, yarn.z, index))
        elif game.player.distance_to(yarn.x, yarn.z) <= _KICK_RADIUS and _kick(game, yarn):
            events.append(Event(EventKind.ROLLED, yarn.x, yarn.z, index))
        elif yarn.lively_ticks:
            yarn.lively_ticks -= 1


def _kick(game: NineLivesSnapshot, yarn: Yarn) -> bool:
    """It goes the way that the ghost does, and only where the ghost can fetch it from."""
    player, grid = game.player, game.ghost_grid
    east, south = player.x - player.previous_x, player.z - player.previous_z
    if abs(east) >= abs(south):
        way = (east > 0) - (east < 0), 0
    else:
        way = 0, (south > 0) - (south < 0)
    if way[0] * (yarn.x - player.x) + way[1] * (yarn.z - player.z) <= 0:
        return False
    start = tile = grid.tile_at(yarn.x, yarn.z)
    step = way[0] + way[1] * grid.stride
    while grid.floor[tile + step]:
        tile += step
    if tile == start:
        return False
    yarn.way, yarn.stop, yarn.lively_ticks = way, grid.centre(tile), _LIVELY_TICKS
    yarn.rolls += 1
    return True


def _roll(yarn: Yarn, stride: float) -> bool:
    """True as it stops."""
    if yarn.distance_to(*yarn.stop) <= stride:
        (yarn.x, yarn.z), yarn.way = yarn.stop, _STILL
        return True
    yarn.x += yarn.way[0] * stride
    yarn.z += yarn.way[1] * stride
    return False
