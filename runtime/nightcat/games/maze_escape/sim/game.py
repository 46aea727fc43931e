"""Maze Escape: everyone must reach the exit, and a teammate's touch lifts whoever falls."""

from collections.abc import Sequence

from nightcat.games.maze_escape.sim.holes import Swarm
from nightcat.games.maze_escape.sim.items import cut_holes, run_timers, take_item
from nightcat.games.maze_escape.sim.maze import Maze
from nightcat.games.maze_escape.sim.pilot import Pilot
from nightcat.games.maze_escape.sim.rules import SKILLS
from nightcat.games.maze_escape.sim.state import EFFECTS, Aim, EventKind, Hole, Kind, Player, Status
from nightcat.sim.core import Command, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.movement import walk


class MazeEscapeGame(Maze):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._swarm = Swarm(self.grid, self.routes, self.rules, self.players)
        self._skill = SKILLS[setup.difficulty]
        self._pilots = {
            each.slot: Pilot(self, each, self._skill) for each in self.players if each.ai
        }

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        """Takes a command for each person. AI players make their own."""
        active = self.players_who_are(Status.ACTIVE)
        holes = [hole for hole in self.holes if hole.present]
        for player in active:
            self._move(player, commands)
        self._swarm.step(self.tick, holes, active)
        run_timers(self, active, holes, events)
        for player in active:
            take_item(self, player, events)
            cut_holes(self, player, events)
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
            command = self._pilots[player.slot].command()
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
        """It may cross the exit on some errand, and must never desert anyone by doing so."""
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
