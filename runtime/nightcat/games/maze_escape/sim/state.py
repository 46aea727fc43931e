"""Who and what is in the maze, and what can happen to them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from nightcat.sim.core import Body
from nightcat.sim.grid import Tile
from nightcat.sim.stored import Coordinate, Count, Stored

EXIT_STAYS_OPEN = "exit-open"
"""The setup option that lets players leave while a teammate is down."""


class EventKind(StrEnum):
    PICKED_UP = "picked_up"
    """The event's index is the item's, whose `taken_by` says who has it."""
    WORE_OFF = "wore_off"
    """An effect has ended. The index is the player's, as it is for the next four."""
    FELL = "fell"
    REVIVED = "revived"
    ESCAPED = "escaped"
    EXIT_SHUT = "exit_shut"
    """A player has just walked up to the exit while a teammate is down."""
    HOLES_WOKE = "holes_woke"
    FROZE = "froze"
    """The index is the hole's, as it is for the next three."""
    THAWED = "thawed"
    SPLIT = "split"
    REMOVED = "removed"
    WON = "won"
    LOST = "lost"


class Kind(StrEnum):
    """Each is also the name of its model."""

    SPINACH = "spinach"
    CARROT = "carrot"
    SWORD = "sword"
    ICE = "ice"
    POOP = "poop"
    WINE = "wine"


EFFECTS = (Kind.SPINACH, Kind.CARROT, Kind.SWORD, Kind.POOP, Kind.WINE)
"""The items that act on whoever takes them. Replays hold their timers in this order."""
_ONE_FOR_EACH_EFFECT = Meta(min_length=len(EFFECTS), max_length=len(EFFECTS))
_PLACE_OF = {effect: place for place, effect in enumerate(EFFECTS)}
SHIELDS = (Kind.SPINACH, Kind.SWORD)
NUISANCES = (Kind.POOP, Kind.WINE)


@dataclass
class Item:
    kind: Annotated[Kind, Stored("kind")]
    x: Annotated[Coordinate, Stored("x")]
    z: Annotated[Coordinate, Stored("z")]
    taken: Annotated[bool, Stored("taken")] = False
    taken_by: Annotated[Count, Stored("taken_by")] = 0


class Status(StrEnum):
    ACTIVE = "active"
    FALLEN = "fallen"
    ESCAPED = "escaped"


class Aim(StrEnum):
    """What an AI player is about."""

    EXIT = "exit"
    ITEM = "item"
    RESCUE = "rescue"
    ARM = "arm"
    """Fetching a shield, for a rescue that needs one."""
    WAIT = "wait"


class Player(Body):
    status: Annotated[Status, Stored("status")]
    aim: Annotated[Aim, Stored("aim")]
    falls: Annotated[Count, Stored("falls")]
    rescues: Annotated[Count, Stored("rescues")]
    effect_ticks: Annotated[list[Count], _ONE_FOR_EACH_EFFECT, Stored("effect_ticks")]

    def __init__(self, x: float, z: float, slot: int, *, ai: bool) -> None:
        super().__init__(x, z)
        self.slot = slot
        self.ai = ai
        self.status = Status.ACTIVE
        self.aim = Aim.EXIT
        self.at_exit = False
        """For the rules alone."""
        self.falls = 0
        self.rescues = 0
        self.effect_ticks = [0] * len(EFFECTS)
        """What is left of each effect, in the order of EFFECTS."""

    def ticks_of(self, effect: Kind) -> int:
        return self.effect_ticks[_PLACE_OF[effect]]

    def grant(self, effect: Kind, ticks: int) -> None:
        """Renews the timer. It never adds to it, and never cuts it short."""
        self.effect_ticks[_PLACE_OF[effect]] = max(ticks, self.ticks_of(effect))

    @property
    def shield_ticks(self) -> int:
        """For how long no hole can catch it."""
        return max(map(self.ticks_of, SHIELDS))


class Hole(Body):
    present: Annotated[bool, Stored("present")]
    small: Annotated[bool, Stored("small")]
    rest_ticks: Annotated[Count, Stored("rest_ticks")]
    frozen_ticks: Annotated[Count, Stored("frozen_ticks")]

    def __init__(self, x: float, z: float, *, present: bool = True) -> None:
        super().__init__(x, z)
        self.present = present
        """False for one that has been removed, and for the half of one not yet split."""
        self.small = False
        self.rest_ticks = 0
        """Asleep, or resting after a catch, it stays put. It still swallows whoever walks in."""
        self.frozen_ticks = 0
        # The rest is for the rules alone.
        self.uncuttable_ticks = 0
        self.flung_to: Tile = 0
        """Where a new half flies before it hunts. 0, which is no floor, once it is there."""
