"""What shared code needs to know about a mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from nightcat.sim.core import Bot, Setup
from nightcat.sim.rules import Rules
from nightcat.sim.simulation import Simulation, Snapshot
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.problems import quoted, suggestion

Size = tuple[int, int]
"""(width, height), in cells."""


@dataclass(frozen=True)
class Button:
    """A verb besides walking."""

    name: str
    label: str
    held: bool = False
    """Whether it acts for as long as it is down. A player may set it to toggle."""
    offered: Callable[[Setup], bool] = lambda setup: True


@dataclass(frozen=True)
class Campaign:
    """Shipped levels that open one after another, each with the same stars to win."""

    levels: tuple[str, ...]
    """By their shipped names, in order."""
    stars: tuple[str, ...]
    earned: Callable[[Any], frozenset[str]]
    """From this mode's snapshot: at least one star for a win, and otherwise none."""


@dataclass(frozen=True)
class Mode:
    title: str
    rules: type[Rules]
    snapshot: Callable[[Setup], Snapshot]
    """The class that its game extends. Playback by samples moves one of these, with no rules."""
    events: type[StrEnum]
    """Its kinds of event. Replays hold their values."""
    new_game: Callable[[Setup], Simulation]
    bots: Mapping[str, Callable[[Any, int], Bot]]
    """By name, weakest first. Each is made from this mode's game and the slot that it plays."""
    random_level: Callable[[int, Size | None], Level]
    hurts: frozenset[str]
    """The kinds of event in which a player comes to harm."""
    walking_speed: Callable[[Setup], float]
    """Of its slowest player, in units a second."""
    par_seconds: Callable[[Setup], float] | None = None
    """The time that medals are measured against. With none, there are no medals."""
    carry_over: Callable[[Any, Any], None] | None = None
    """Moves what it can of a run (the first game) into a new game of its edited level."""
    buttons: tuple[Button, ...] = ()
    """In the order of a command's bits, which replays hold."""
    campaign: Campaign | None = None
    most_players: int = 1
    has_ai_players: bool = False
    """If so, its game steers them, and takes commands only for the people."""
    options: tuple[str, ...] = ()
    """The switches that a setup may turn on."""
    fresh_mazes: bool = False
    """Whether each run of a random maze gets a new one, in place of another try."""
    longest_shown_side: int = LONGEST_SIDE
    """In cells. A larger maze can only be simulated."""
    format_1_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Only for a game that has replays of format 1. See `session.replay.format_1`."""

    def too_large_to_show(self, level: Level) -> str | None:
        """If it is, what to tell the user."""
        most = self.longest_shown_side
        if max(level.width, level.height) <= most:
            return None
        return (
            f"{self.title} can show at most {most} cells a side, and this maze is "
            f"{level.width} x {level.height}. Make it smaller, or run it with `nightcat simulate`."
        )

    def require_showable(self, level: Level) -> None:
        if complaint := self.too_large_to_show(level):
            raise UserError(complaint)

    def new_bot(self, name: str, game: Simulation, slot: int = 0) -> Bot:
        if name not in self.bots:
            raise UserError(
                f"{self.title} has no bot {quoted(name)}. {suggestion(name, self.bots)}"
            )
        return self.bots[name](game, slot)
