"""What shared code needs to know about a mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from nightcat.sim.core import Bot, Game, Setup
from nightcat.sim.rules import Rules
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level
from nightcat_maze.problems import quoted, suggestion

Size = tuple[int, int]
"""(width, height), in cells."""


@dataclass(frozen=True)
class Mode:
    title: str
    rules: type[Rules]
    new_game: Callable[[Setup], Game]
    bots: Mapping[str, Callable[[Any, int], Bot]]
    """By name, weakest first. Each is made from this mode's game and the slot that it plays."""
    random_level: Callable[[int, Size | None], Level]
    hurts: frozenset[str]
    """The kinds of event in which a player comes to harm."""
    levels: tuple[str, ...] = ()
    """Its shipped levels: the flagship, then by rising difficulty. With none, mazes are random."""
    most_players: int = 1
    has_ai_players: bool = False
    """If so, its game steers them, and takes commands only for the people."""
    options: tuple[str, ...] = ()
    """The switches that a setup may turn on."""
    fresh_mazes: bool = False
    """Whether each run of a random maze gets a new one, in place of another try."""

    @property
    def default_level(self) -> str | None:
        return self.levels[0] if self.levels else None

    def new_bot(self, name: str, game: Game, slot: int = 0) -> Bot:
        if name not in self.bots:
            raise UserError(
                f"{self.title} has no bot {quoted(name)}. {suggestion(name, self.bots)}"
            )
        return self.bots[name](game, slot)
