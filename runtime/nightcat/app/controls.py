"""Turns held keys, gamepads and the on-screen controls into commands."""

from nightcat.session.bindings import Bindings
from nightcat.session.held_buttons import HeldButtons
from nightcat.session.settings import Settings
from nightcat.sim.core import STAND, Command


class Controls:
    def __init__(self, bindings: Bindings | None = None, settings: Settings | None = None) -> None:
        self.bindings = bindings or Bindings()
        self.buttons = HeldButtons(settings or Settings())
        """The first player's."""
        self.gamepads: dict[int, Command] = {}
        """By player. A lone player is steered by any of them."""
        self._held: set[str] = set()
        self._tapped: set[str] = set()

    def press(self, key: str) -> bool:
        """False if the key was down already, and is only repeating."""
        if key in self._held:
            return False
        self._held.add(key)
        self._tapped.add(key)
        return True

    def holds(self, key: str) -> bool:
        return key in self._held

    def release(self, key: str) -> None:
        self._held.discard(key)
        self.buttons.release(key)

    def release_all(self) -> None:
        """A window that has lost the focus is not told when its keys come up."""
        self._held.clear()
        self.buttons.let_go()
        self._tapped.clear()

    def forget_taps(self) -> None:
        self._tapped.clear()

    def commands(self, humans: int, stick: Command = STAND) -> list[Command]:
        """One step's. A key that went down and up since the last step counts for this one."""
        down = self._held | self._tapped
        self._tapped.clear()
        commands = []
        for slot in range(humans):
            ways = {w for key, w in self.bindings.directions(slot, humans).items() if key in down}
            sources = [
                stick if slot == 0 else STAND,
                Command(sum(x for x, _ in ways), sum(z for _, z in ways)),
                *(pad for place, pad in self.gamepads.items() if place == slot or humans == 1),
            ]
            way = next((command for command in sources if command.moves), STAND)
            commands.append(Command(way.x, way.z, self.buttons.take() if slot == 0 else 0))
        return commands
