"""Which of a mode's buttons are down, whatever is pressing them."""

from collections.abc import Sequence

from nightcat.session.settings import Settings
from nightcat.sim.core import Setup
from nightcat.sim.mode import Button

Source = str | int
"""A key or a gamepad's button by its name, or a pointer by its number."""


class HeldButtons:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.offered: dict[Button, int] = {}
        """Each with its bit in a command."""
        self._holders: dict[Source, int] = {}
        self._tapped = self._toggled = self._last = 0

    def begin(self, buttons: Sequence[Button], setup: Setup) -> None:
        """A new run. A key that is still down goes on holding its button."""
        self.offered = {each: 1 << n for n, each in enumerate(buttons) if each.offered(setup)}
        self._tapped = self._toggled = self._last = 0

    def hold(self, names: Sequence[str], source: Source) -> None:
        """All that a press does in a menu: it spends nothing, and toggles nothing."""
        self._holders[source] = sum(bit for b, bit in self.offered.items() if b.name in names)

    def press(self, names: Sequence[str], source: Source) -> None:
        self.hold(names, source)
        bits = self._holders[source]
        self._toggled ^= bits & self._toggling
        self._tapped |= bits & ~self._toggling

    def is_holding(self, source: Source) -> bool:
        return bool(self._holders.get(source))

    def release(self, source: Source) -> None:
        self._holders.pop(source, None)

    def let_go(self) -> None:
        """A toggle stays as it is, as its player could not press it again in time."""
        self._holders.clear()
        self._tapped = 0

    @property
    def down(self) -> int:
        bits = 0
        for held in self._holders.values():
            bits |= held
        return bits & ~self._toggling | self._toggled & self._toggling

    def take(self) -> int:
        """One step's bits. A button that is not for holding is set for one step a press."""
        self._toggled &= self._toggling
        # Rules see a press as a rising edge, so one straight after another waits a step.
        waiting = self._tapped & self._last & ~self._for_holding
        self._last = self._tapped & ~waiting | self.down & self._for_holding
        self._tapped = waiting
        return self._last

    @property
    def _for_holding(self) -> int:
        return sum(bit for button, bit in self.offered.items() if button.held)

    @property
    def _toggling(self) -> int:
        return self._for_holding if self._settings.toggle_held else 0
