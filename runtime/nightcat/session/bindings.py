"""Which key or gamepad button does what."""

import re
from collections.abc import Container, Mapping
from string import ascii_lowercase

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


BUTTON_KEYS: Mapping[str, tuple[str, ...]] = {
    # Not Shift: five presses of it open Windows' Sticky Keys prompt.
    "shade": ("space", "c", "v", "b"),
    "flare": ("f", "e", "q", "g"),
    f"{PAD}shade": (f"{PAD}ltrigger", f"{PAD}lshoulder", f"{PAD}face_x", f"{PAD}lstick"),
    f"{PAD}flare": (f"{PAD}rtrigger", f"{PAD}rshoulder", f"{PAD}face_y", f"{PAD}rstick"),
}
"""For each name that a mode's button may have: its default, then those that stand in for it."""
BUTTONS = tuple(action for action in BUTTON_KEYS if not action.startswith(PAD))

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
    **{action: keys[0] for action, keys in BUTTON_KEYS.items()},
}
"""Keys are named by their place on a US keyboard."""


def suits(action: str, key: str) -> bool:
    """Whether it is the name of a key, or of a gamepad's button if the action takes one."""
    return bool(re.fullmatch(r"[!-~]{1,24}", key)) and action.startswith(PAD) == key.startswith(PAD)


class Bindings:
    def __init__(self) -> None:
        self.keys = dict(DEFAULTS)
        """By action."""

    def make_room(self, chosen: Container[str]) -> None:
        """A button whose key the player has not chosen gives way to every other action."""
        unchosen = [action for action in BUTTON_KEYS if action not in chosen]
        taken = {key for action, key in self.keys.items() if action not in unchosen}
        for action in unchosen:
            # A gamepad has as many choices as actions, and there are more letters: one is free.
            keys = (*BUTTON_KEYS[action], *ascii_lowercase)
            self.keys[action] = next(key for key in keys if key not in taken)
            taken.add(self.keys[action])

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
        actions = set(self.verbs_of(key))
        if "pause" in actions and actions <= {"pause", "restart", *BUTTONS}:
            return "pause"
        return "restart" if actions == {"restart"} else None

    def verbs_of(self, key: str) -> list[str]:
        """Its actions, by the names that they have on the keyboard."""
        return [action.removeprefix(PAD) for action in self.actions_of(key)]

    def actions_of(self, key: str) -> list[str]:
        """More than one is a conflict."""
        return [action for action, bound in self.keys.items() if bound == key]
