"""A cat as it can be seen: where it is, where it looks, and its state."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from nightcat.sim.core import Body, Point
from nightcat.sim.stored import Coordinate, Stored
from nightcat_maze.space import cell_centre
from nightcat_maze.stealth import CatKind, PlacedCat

Share = Annotated[float, Meta(ge=-1, le=1)]


class CatState(StrEnum):
    PROWLING = "prowling"
    SLEEPING = "sleeping"
    SUSPICIOUS = "suspicious"
    HUNTING = "hunting"
    SEARCHING = "searching"
    """It goes to where it last knew of something, and looks about."""
    AMBUSHING = "ambushing"
    """It runs to its goal, and crouches there."""
    RETURNING = "returning"
    """It has given up, and plods home to sleep."""
    DAZZLED = "dazzled"
    PLAYING = "playing"
    """It runs to the yarn, and plays with it."""
    GLOATING = "gloating"
    """It has struck, and licks its paw."""
    BEATEN = "beaten"
    """The last beacon is lit. Every cat of the level is in this state from then on."""


HARMLESS = frozenset({CatState.DAZZLED, CatState.PLAYING, CatState.GLOATING, CatState.BEATEN})
"""In these a cat senses nothing, and the ghost can drift through it."""


class Phase(StrEnum):
    """The Night Cat's."""

    ASLEEP = "asleep"
    PROWLING = "prowling"
    FURIOUS = "furious"
    """It hears an unshaded lantern through walls."""
    BEATEN = "beaten"


class Cat(Body):
    state: Annotated[CatState, Stored("state")]
    facing_x: Annotated[Share, Stored("facing_x")]
    facing_z: Annotated[Share, Stored("facing_z")]
    """With `facing_x`, the way that it looks, of length 1."""
    alarm: Annotated[Share, Stored("alarm")]
    """While it is suspicious: from 0 to 1, at which it hunts."""
    goal_x: Annotated[Coordinate, Stored("goal_x")]
    goal_z: Annotated[Coordinate, Stored("goal_z")]
    """Where it last knew the ghost to be or, for an ambush, expects it."""

    def __init__(self, placed: PlacedCat, facing: Point) -> None:
        super().__init__(*cell_centre(placed.home))
        self.placed = placed
        self.kind = placed.kind
        self.state = CatState.SLEEPING if self.kind is CatKind.SLEEPER else CatState.PROWLING
        self.facing_x, self.facing_z = facing
        self.alarm = 0.0
        self.goal_x, self.goal_z = self.x, self.z
