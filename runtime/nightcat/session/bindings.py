"""Which key or gamepad button does what."""

import re
from collections.abc import Mapping

Direction = tuple[int, int]

WAYS: dict[str, Direction] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
ARROWS = tuple(f"arrow_{way}" for way in WAYS)
_MOVES = (("w", "a", "s", "d"), ARROWS, ("i", "j", "k", "l"))
MOST_PLAYERS = len(_MOVES)
PAD = "pad_"
"""Begins the name of a gamepad's button, and of an action that takes one."""
DPAD = {f"{PAD}dpad_{name}": way for name, way in WAYS.items()}
ACCEPT_KEYS = ("enter", "space", f"{PAD}face_a")
BACK_KEYS = ("escape", f"{PAD}face_b")
"""These and the arrows work in every menu, however the keys are bound."""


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


def suits(action: str, key: str) -> bool:
    """Whether it is the name of a key, or of a gamepad's button if the action takes one."""
    return bool(re.fullmatch(r"[!-~]{1,24}", key)) and action.startswith(PAD) == key.startswith(PAD)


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

    def menu_directions(self) -> dict[str, Direction]:
        return {**self.directions(0, 1), **dict(zip(ARROWS, WAYS.values(), strict=True)), **DPAD}

    def shortcut(self, key: str) -> str | None:
        """Either restart or pause. In a conflict, moving comes first and restarting last."""
        actions = {action.removeprefix(PAD) for action in self.actions_of(key)}
        return min(actions) if actions and actions <= {"pause", "restart"} else None

    def actions_of(self, key: str) -> list[str]:
        """More than one is a conflict."""
        return [action for action, bound in self.keys.items() if bound == key]
