"""Which key or gamepad button does what."""

from collections.abc import Mapping

Direction = tuple[int, int]

WAYS: dict[str, Direction] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
ARROWS = tuple(f"arrow_{way}" for way in WAYS)
_MOVES = (("w", "a", "s", "d"), ARROWS, ("i", "j", "k", "l"))
MOST_PLAYERS = len(_MOVES)
PAD = "pad_"
"""Begins the name of a gamepad's button, and of an action that takes one."""


def move_action(slot: int, way: str) -> str:
    return f"p{slot + 1}_{way}"


DEFAULTS: Mapping[str, str] = {
    **{
        move_action(slot, way): key
        for slot, keys in enumerate(_MOVES)
        for way, key in zip(WAYS, keys, strict=True)
    },
    "restart": "r",
    "pause": "escape",
    "pad_restart": "pad_back",
    "pad_pause": "pad_start",
}
"""Keys are named by their place on a US keyboard."""


class Bindings:
    def __init__(self) -> None:
        self.keys = dict(DEFAULTS)
        """By action."""

    def moves(self, slot: int) -> list[str]:
        """A player's four keys, in the order of WAYS."""
        return [self.keys[move_action(slot, way)] for way in WAYS]

    def directions(self, slot: int, humans: int) -> dict[str, Direction]:
        """A lone player has the second player's keys too."""
        slots = (1, 0) if humans == 1 else (slot,)
        return {k: way for s in slots for k, way in zip(self.moves(s), WAYS.values(), strict=True)}

    def actions_of(self, key: str) -> list[str]:
        """More than one is a conflict."""
        return [action for action, bound in self.keys.items() if bound == key]
