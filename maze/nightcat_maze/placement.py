"""Fair places for things: far from the start, and spread over the maze by route."""

from collections.abc import Iterable, Sequence

from nightcat_maze.level import Level
from nightcat_maze.modes import roles_of
from nightcat_maze.rng import Rng
from nightcat_maze.routes import distances
from nightcat_maze.routes.flood import Flood
from nightcat_maze.space import Cell

# Chasers with no marker start at least this share of the way to the farthest cell.
_FAR = 0.6


def chaser_starts(level: Level, count: int = 1) -> tuple[Cell, ...]:
    """The level's `C` cells. If it has none, `count` reachable cells far from the start."""
    if level.chasers:
        return level.chasers
    steps = distances(level, level.start)
    far = _FAR * max(steps.values())
    choices = [cell for cell in steps if steps[cell] >= far and cell != level.gate] or [level.gate]
    cells = spread(level, choices, count, away_from=[level.start])
    return tuple(cells[index % len(cells)] for index in range(count))


def known_chasers(level: Level) -> tuple[Cell, ...]:
    """Where chasers start in every run. In most modes, with no `C`, the run's seed decides."""
    return chaser_starts(level) if roles_of(level).chasers_stay_put else level.chasers


def spread(
    level: Level,
    choices: Sequence[Cell],
    count: int,
    *,
    away_from: Iterable[Cell],
    rng: Rng | None = None,
    slack: float = 0.0,
) -> list[Cell]:
    """Up to `count` of the choices, each as far by route as can be from those taken before it.

    With an `rng`, each is drawn from those within `slack` (a share) of that farthest distance.
    """
    flood = Flood(level)
    rings = flood.rings(flood.spot(cell) for cell in away_from)
    room = {spot: steps for steps, ring in enumerate(rings) for spot in ring}
    left = [spot for spot in map(flood.spot, choices) if room.get(spot)]
    chosen: list[Cell] = []
    while left and len(chosen) < count:
        enough = (1 - slack) * max(room[spot] for spot in left)
        roomy = [spot for spot in left if room[spot] >= enough]
        # Taking all that keep their distance in one pass keeps a huge maze quick.
        for spot in rng.shuffled(roomy) if rng else roomy:
            if room[spot] >= enough and len(chosen) < count:
                chosen.append(flood.cell(spot))
                _crowd(room, spot, flood)
        left = [spot for spot in left if room[spot]]
    return chosen


def _crowd(room: dict[int, int], taken: int, flood: Flood) -> None:
    """Lower each spot's steps to the nearest taken one, now that there is another."""
    for steps, ring in enumerate(flood.rings([taken])):
        nearer = [spot for spot in ring if steps < room[spot]]
        if not nearer:
            return
        room.update(dict.fromkeys(nearer, steps))
