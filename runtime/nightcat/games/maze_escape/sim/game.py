"""Maze Escape: everyone must reach the exit, and a teammate's touch lifts whoever falls."""

from collections.abc import Sequence

from nightcat.games.maze_escape.sim.ai_controller import AiController
from nightcat.games.maze_escape.sim.holes import HoleController
from nightcat.games.maze_escape.sim.rules import SKILLS
from nightcat.games.maze_escape.sim.snapshot import GameState
from nightcat.games.maze_escape.sim.state import EFFECTS, Aim, EventKind, Hole, Kind, Player, Status
from nightcat.sim.core import Command, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.movement import walk


class MazeEscapeGame(GameState):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._hole_controller = HoleController(self.grid, self.routes, self.rules, self.players)
        self._skill = SKILLS[setup.difficulty]
        self._controllers = {
            each.slot: AiController(self, each, self._skill) for each in self.players if each.ai
        }

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        """Takes a command for each person. AI players make their own."""
        active = self.players_who_are(Status.ACTIVE)
        holes = [hole for hole in self.holes if hole.present]
        for player in active:
            self._move(player, commands)
        self._hole_controller.step(self.tick, holes, active)
        _run_timers(self, active, holes, events)
        for player in active:
            _take_item(self, player, events)
            _cut_holes(self, player, events)
        if len(active) < len(self.players):
            self._revive(active, events)
        self._touch_exit(active, events)
        self._catch(active, holes, events)
        if events:
            self._end_if_over(events)

    def digest(self) -> str:
        state: list[float | str | None] = [self.tick, self.outcome]
        state += [item.taken for item in self.items]
        for player in self.players:
            state += [player.x, player.z, player.status, player.aim, *player.effect_ticks]
        for hole in self.holes:
            state += [hole.x, hole.z, hole.present, hole.small, hole.flung_to]
            state += [hole.rest_ticks, hole.frozen_ticks, hole.uncuttable_ticks]
        return digest_of(state)

    def _move(self, player: Player, commands: Sequence[Command]) -> None:
        speed = self.rules.speed_of(player)
        if player.ai:
            command = self._controllers[player.slot].command()
            speed *= self._skill.pace
        else:
            command = commands[player.slot]
        if player.ticks_of(Kind.WINE):
            command = Command(-command.x, -command.z)
        player.settle()
        walk(self.grid, player, command, speed, self.rules.corner_assist)

    def _revive(self, active: list[Player], events: list[Event]) -> None:
        for fallen in self.players_who_are(Status.FALLEN):
            for rescuer in active:
                if rescuer.distance_to(fallen.x, fallen.z) <= self.rules.revive_radius:
                    fallen.status = Status.ACTIVE
                    fallen.grant(Kind.SPINACH, ticks_in(self.rules.revived_seconds))
                    rescuer.grant(Kind.SPINACH, ticks_in(self.rules.rescuer_seconds))
                    rescuer.rescues += 1
                    events.append(Event(EventKind.REVIVED, fallen.x, fallen.z, fallen.slot))
                    break

    def _touch_exit(self, active: list[Player], events: list[Event]) -> None:
        for player in active:
            arriving = not player.at_exit
            player.at_exit = player.distance_to(*self.exit) <= self.rules.exit_radius
            if not player.at_exit or (player.ai and not self._ai_would_leave(player)):
                continue
            if self.exit_open:
                _retire(player, Status.ESCAPED)
                events.append(Event(EventKind.ESCAPED, *self.exit, player.slot))
            elif arriving:
                events.append(Event(EventKind.EXIT_SHUT, *self.exit, player.slot))

    def _ai_would_leave(self, player: Player) -> bool:
        """It may cross the exit on its way elsewhere, and must never desert anyone by doing so."""
        return player.aim is Aim.EXIT and all(
            other.status is Status.ESCAPED or (other.ai and other.status is Status.ACTIVE)
            for other in self.players
        )

    def _catch(self, active: list[Player], holes: list[Hole], events: list[Event]) -> None:
        for hole in holes:
            radius = self.rules.catch_radius_of(hole)
            for player in active:
                if (
                    -radius <= hole.x - player.x <= radius  # Spares most of the square roots.
                    and hole.distance_to(player.x, player.z) <= radius
                    and player.status is Status.ACTIVE
                    and not (player.shield_ticks or hole.frozen_ticks)
                    and hole.present
                ):
                    _retire(player, Status.FALLEN)
                    player.falls += 1
                    hole.rest_ticks = max(hole.rest_ticks, ticks_in(self.rules.rest_seconds))
                    events.append(Event(EventKind.FELL, player.x, player.z, player.slot))

    def _end_if_over(self, events: list[Event]) -> None:
        if self.players_who_are(Status.ACTIVE):
            return
        if fallen := self.players_who_are(Status.FALLEN):
            self._finish(Outcome.LOST, self.holes)
            events.append(Event(EventKind.LOST, fallen[0].x, fallen[0].z))
        else:
            self._finish(Outcome.WON, self.holes)
            events.append(Event(EventKind.WON, *self.exit))


def _retire(player: Player, status: Status) -> None:
    player.status = status
    player.effect_ticks = [0] * len(EFFECTS)
    player.settle()


def _run_timers(
    game: GameState, active: list[Player], holes: list[Hole], events: list[Event]
) -> None:
    if holes and game.tick == ticks_in(game.rules.wake_seconds):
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
                events.append(_event_of(game, hole, EventKind.THAWED))


def _take_item(game: GameState, player: Player, events: list[Event]) -> None:
    tile = game.grid.tile_at(player.x, player.z)
    index = game.item_on.get(tile)
    if index is None:
        return
    item = game.items[index]
    if player.distance_to(item.x, item.z) > game.rules.pickup_radius:
        return
    item.taken, item.taken_by = True, player.slot
    del game.item_on[tile]
    events.append(Event(EventKind.PICKED_UP, item.x, item.z, index))
    if item.kind is not Kind.ICE:
        player.grant(item.kind, game.rules.ticks_of(item.kind))
    elif holes := [hole for hole in game.holes if hole.present]:
        nearest = min(holes, key=lambda hole: hole.distance_to(player.x, player.z))
        nearest.frozen_ticks = game.rules.ticks_of(Kind.ICE)
        events.append(_event_of(game, nearest, EventKind.FROZE))


def _cut_holes(game: GameState, player: Player, events: list[Event]) -> None:
    if not player.ticks_of(Kind.SWORD):
        return
    for hole in game.holes:
        touched = hole.distance_to(player.x, player.z) <= game.rules.catch_radius_of(hole)
        if not (hole.present and touched) or hole.uncuttable_ticks:
            continue
        if hole.small:
            hole.present = False
            events.append(_event_of(game, hole, EventKind.REMOVED))
        else:
            _split(game, hole)
            events.append(_event_of(game, hole, EventKind.SPLIT))


def _split(game: GameState, hole: Hole) -> None:
    """The halves fly to different cells, or they would move as one for ever."""
    twin = game.holes[game.holes.index(hole) + len(game.holes) // 2]
    twin.x, twin.z = hole.x, hole.z
    twin.settle()
    here = game.grid.tile_at(hole.x, hole.z)
    landings = [*game.grid.exits(here), here, here]
    for half, landing in zip((hole, twin), landings, strict=False):
        half.present = half.small = True
        half.frozen_ticks = 0
        half.uncuttable_ticks = ticks_in(game.rules.uncuttable_seconds)
        half.flung_to = landing


def _event_of(game: GameState, hole: Hole, kind: EventKind) -> Event:
    return Event(kind, hole.x, hole.z, game.holes.index(hole))
