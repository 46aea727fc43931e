"""What moves a game on: the people playing it, or a replay."""

from collections.abc import Callable
from typing import Protocol

from nightcat.session.replay.model import Replay
from nightcat.session.replay.recorder import Recorder
from nightcat.session.replay.snapshot_player import SnapshotPlayer
from nightcat.sim.core import Command, Event, Setup
from nightcat.sim.mode import Mode
from nightcat.sim.simulation import Simulation, Snapshot

Commands = Callable[[int], list[Command]]
"""Gives that many people's commands for one step."""


def no_people(_humans: int) -> list[Command]:
    """For a run that needs none: a bot's, or a replay."""
    return []


class Driver(Protocol):
    @property
    def game(self) -> Snapshot: ...
    @property
    def setup(self) -> Setup: ...
    @property
    def over(self) -> bool: ...
    def step(self, commands: Commands) -> list[Event]: ...


class Live:
    def __init__(self, mode: Mode, game: Simulation, bot: str | None, *, generated: bool) -> None:
        """`bot` plays in place of the people. A game that is taken over midway is not recorded."""
        self.game = game
        self.setup = setup = game.setup
        self._humans = setup.players - setup.ai
        self._bots = [mode.new_bot(bot, game, slot) for slot in range(self._humans)] if bot else []
        self._recorder = None if game.tick else Recorder(mode, game, generated=generated)

    @property
    def over(self) -> bool:
        return self.game.outcome is not None

    @property
    def by_people(self) -> bool:
        return self._humans > 0 and not self._bots

    def step(self, commands: Commands) -> list[Event]:
        given = [bot.command() for bot in self._bots] or commands(self._humans)
        return (self._recorder or self.game).step(given)

    def take_replay(self) -> Replay | None:
        """Ends the recording, so a run is handed over once."""
        recorder, self._recorder = self._recorder, None
        return recorder.finish() if recorder else None


class Playback:
    """Re-runs the commands if they still give the recorded run, and follows the samples if not."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.setup = replay.setup
        self.exact = replay.matches(replay.rerun())
        self.game: Snapshot
        self._step: Callable[[], list[Event]]
        if self.exact:
            game, commands = replay.new_game(), replay.each_tick()
            self.game, self._step = game, lambda: game.step(next(commands))
        else:
            player = SnapshotPlayer(replay)
            self.game, self._step = player.snapshot, player.step

    @property
    def over(self) -> bool:
        return self.game.tick >= self.replay.ticks

    def step(self, commands: Commands) -> list[Event]:
        return self._step()
