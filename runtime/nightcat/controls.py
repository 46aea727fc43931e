"""Turns held keys and the on-screen stick into commands."""

from nightcat.sim.core import STAND, Command

Direction = tuple[int, int]

DIRECTIONS: tuple[Direction, ...] = ((0, -1), (-1, 0), (0, 1), (1, 0))
KEY_SETS = (
    ("w", "a", "s", "d"),
    ("arrow_up", "arrow_left", "arrow_down", "arrow_right"),
    ("i", "j", "k", "l"),
)
"""One for each player, in the order of DIRECTIONS, named by their place on a US keyboard."""
RESTART_KEY = "r"


def _directions(*key_sets: tuple[str, ...]) -> dict[str, Direction]:
    return {key: way for keys in key_sets for key, way in zip(keys, DIRECTIONS, strict=True)}


SOLO_KEYS = _directions(*KEY_SETS[:2])
"""A lone player, and any menu, takes both WASD and the arrows."""


class Controls:
    def __init__(self) -> None:
        self._held: set[str] = set()
        self._tapped: set[str] = set()

    def press(self, key: str) -> bool:
        """False if the key was down already, and is only repeating."""
        if key in self._held:
            return False
        self._held.add(key)
        self._tapped.add(key)
        return True

    def release(self, key: str) -> None:
        self._held.discard(key)

    def release_all(self) -> None:
        """A window that has lost the focus is not told when its keys come up."""
        self._held.clear()
        self._tapped.clear()

    def forget_taps(self) -> None:
        self._tapped.clear()

    def commands(self, humans: int, stick: Command = STAND) -> list[Command]:
        """One step's. A key that went down and up since the last step counts for this one."""
        down = self._held | self._tapped
        self._tapped.clear()
        commands = []
        for slot in range(humans):
            keys = SOLO_KEYS if humans == 1 else _directions(KEY_SETS[slot])
            ways = {way for key, way in keys.items() if key in down}
            command = Command(sum(x for x, _ in ways), sum(z for _, z in ways))
            commands.append(stick if slot == 0 and stick != STAND else command)
        return commands
