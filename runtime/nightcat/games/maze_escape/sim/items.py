"""What the items do, and how it wears off."""

from nightcat.games.maze_escape.sim.maze import Maze
from nightcat.games.maze_escape.sim.state import EventKind, Hole, Kind, Player
from nightcat.sim.core import Event, ticks_in


def run_timers(maze: Maze, active: list[Player], holes: list[Hole], events: list[Event]) -> None:
    if holes and maze.tick == ticks_in(maze.rules.wake_seconds):
        events.append(Event(EventKind.HOLES_WOKE, holes[0].x, holes[0].z))
    for player in active:
        if any(player.effect_ticks):
            if 1 in player.effect_ticks:
                events.append(Event(EventKind.WORE_OFF, player.x, player.z, player.slot))
            player.effect_ticks = [ticks and ticks - 1 for ticks in player.effect_ticks]
    for hole in holes:
        if hole.rest_ticks:
            hole.rest_ticks -= 1
        if hole.uncuttable_ticks:
            hole.uncuttable_ticks -= 1
        if hole.frozen_ticks:
            hole.frozen_ticks -= 1
            if not hole.frozen_ticks:
                events.append(_event_of(maze, hole, EventKind.THAWED))


def take_item(maze: Maze, player: Player, events: list[Event]) -> None:
    tile = maze.grid.tile_at(player.x, player.z)
    index = maze.item_on.get(tile)
    if index is None:
        return
    item = maze.items[index]
    if player.distance_to(item.x, item.z) > maze.rules.pickup_radius:
        return
    item.taken, item.taken_by = True, player.slot
    del maze.item_on[tile]
    events.append(Event(EventKind.PICKED_UP, item.x, item.z, index))
    if item.kind is not Kind.ICE:
        player.grant(item.kind, maze.rules.ticks_of(item.kind))
    elif holes := [hole for hole in maze.holes if hole.present]:
        nearest = min(holes, key=lambda hole: hole.distance_to(player.x, player.z))
        nearest.frozen_ticks = maze.rules.ticks_of(Kind.ICE)
        events.append(_event_of(maze, nearest, EventKind.FROZE))


def cut_holes(maze: Maze, player: Player, events: list[Event]) -> None:
    if not player.ticks_of(Kind.SWORD):
        return
    for hole in maze.holes:
        touched = hole.distance_to(player.x, player.z) <= maze.rules.catch_radius_of(hole)
        if not (hole.present and touched) or hole.uncuttable_ticks:
            continue
        if hole.small:
            hole.present = False
            events.append(_event_of(maze, hole, EventKind.REMOVED))
        else:
            _split(maze, hole)
            events.append(_event_of(maze, hole, EventKind.SPLIT))


def _split(maze: Maze, hole: Hole) -> None:
    """The halves fly to different cells, or they would move as one for ever."""
    twin = maze.holes[maze.holes.index(hole) + len(maze.holes) // 2]
    twin.x, twin.z = hole.x, hole.z
    twin.settle()
    here = maze.grid.tile_at(hole.x, hole.z)
    landings = [*maze.grid.exits(here), here, here]
    for half, landing in zip((hole, twin), landings, strict=False):
        half.present = half.small = True
        half.frozen_ticks = 0
        half.uncuttable_ticks = ticks_in(maze.rules.uncuttable_seconds)
        half.flung_to = landing


def _event_of(maze: Maze, hole: Hole, kind: EventKind) -> Event:
    return Event(kind, hole.x, hole.z, maze.holes.index(hole))
