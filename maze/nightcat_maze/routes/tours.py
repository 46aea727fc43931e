"""In which order to take the fish: the travelling salesman, with both ends fixed.

Stops are spots of a `Flood`: the start, the fish, then the gate, all joined by floor.
"""

from itertools import pairwise

from nightcat_maze.routes.flood import Flood

Walk = tuple[int, list[int]]
"""A number of steps, and the stops in order."""
_Table = list[list[int]]

# Polishing needs the distance between every two stops, which costs one whole flood a stop.
_MOST_STOPS_TO_POLISH = 120
_MOST_SPOTS_TO_FLOOD = 2_000_000
_LONGEST_RUN_TO_MOVE = 3


def best(flood: Flood, stops: list[int]) -> Walk:
    """The shortest walk, by Held and Karp's method. Each fish doubles the time."""
    table = _table(flood, stops)
    gate = len(stops) - 1
    # For each set of fish taken and the one taken last: the best way to have done that.
    walks = {(0, 0): (0, [0])}
    for _ in range(1, gate):
        shorter, walks = walks, {}
        for (taken, last), (steps, order) in shorter.items():
            for fish in range(1, gate):
                if not taken >> fish & 1:
                    state, total = (taken | 1 << fish, fish), steps + table[last][fish]
                    if state not in walks or total < walks[state][0]:
                        walks[state] = total, [*order, fish]
    steps, order = min((steps + table[order[-1]][gate], order) for steps, order in walks.values())
    return steps, [stops[index] for index in (*order, gate)]


def good(flood: Flood, stops: list[int]) -> Walk:
    """A real walk that is found quickly. In a maze with no loops it is the shortest."""
    from_start = flood.steps_from(stops[0])
    walks = [_nearest_first(flood, stops), _branch_by_branch(flood, stops, from_start)]
    if len(stops) <= _MOST_STOPS_TO_POLISH and len(stops) * len(from_start) <= _MOST_SPOTS_TO_FLOOD:
        table = _table(flood, stops)
        return min(_polished(order, stops, table) for _, order in walks)
    _, order = min(walks)
    return sum(flood.steps_from(here, [there])[there] for here, there in pairwise(order)), order


def _table(flood: Flood, stops: list[int]) -> _Table:
    floods = (flood.steps_from(stop, stops) for stop in stops)
    return [[steps[stop] for stop in stops] for steps in floods]


def _nearest_first(flood: Flood, stops: list[int]) -> Walk:
    """Always go to the nearest fish: good in open rooms."""
    total, order = 0, stops[:1]
    for left in (set(stops[1:-1]), {stops[-1]}):
        while left:
            rings = enumerate(flood.rings(order[-1:]))
            steps, ring = next((steps, ring) for steps, ring in rings if not left.isdisjoint(ring))
            total += steps
            order.append(min(left.intersection(ring)))
            left.remove(order[-1])
    return total, order


def _branch_by_branch(flood: Flood, stops: list[int], from_start: dict[int, int]) -> Walk:
    """Clear each side branch in turn, and the gate's last: good in corridors.

    The steps counted take no short cut between branches, so they may be too many.
    """
    start, gate = stops[0], stops[-1]
    branches: dict[int, list[int]] = {}
    joined = {start}
    for spot in reversed(stops):  # the gate is joined first, so its branch is popped last
        while spot not in joined:
            joined.add(spot)
            nearer = flood.step_back(spot, from_start)
            branches.setdefault(nearer, []).append(spot)
            spot = nearer
    fish, order, waiting = set(stops[1:-1]), [start], [start]
    while waiting:
        spot = waiting.pop()
        waiting += branches.get(spot, ())
        if spot in fish:
            order.append(spot)
    return 2 * (len(joined) - 1) - from_start[gate], [*order, gate]


def _polished(spots: list[int], stops: list[int], table: _Table) -> Walk:
    order = [stops.index(spot) for spot in spots]
    while _reverse_runs(order, table) or _move_a_run(order, table):
        pass
    return sum(table[a][b] for a, b in pairwise(order)), [stops[index] for index in order]


def _reverse_runs(order: list[int], table: _Table) -> bool:
    """Take runs of fish backwards wherever that is shorter (2-opt)."""
    improved = False
    for first in range(1, len(order) - 2):
        for last in range(first + 1, len(order) - 1):
            before, head, tail, after = order[first - 1], order[first], order[last], order[last + 1]
            if table[before][tail] + table[head][after] < table[before][head] + table[tail][after]:
                order[first : last + 1] = reversed(order[first : last + 1])
                improved = True
    return improved


def _move_a_run(order: list[int], table: _Table) -> bool:
    """Take a few fish at another point of the walk, if that is shorter (Or-opt)."""
    for length in range(1, _LONGEST_RUN_TO_MOVE + 1):
        for first in range(1, len(order) - length):
            run, rest = order[first : first + length], order[:first] + order[first + length :]
            detours = [
                table[before][run[0]] + table[run[-1]][after] - table[before][after]
                for before, after in pairwise(rest)
            ]
            if min(detours) < detours[first - 1]:
                gap = detours.index(min(detours)) + 1
                order[:] = rest[:gap] + run + rest[gap:]
                return True
    return False
