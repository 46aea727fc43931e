"""The way out, in the games in which a ghost must first take every fish."""

from nightcat.sim.core import Body, Event, Point

GATE_SHUT = "gate_shut"


class Gate:
    def __init__(self, place: Point, radius: float) -> None:
        self._place, self._radius = place, radius
        self.touched = False

    def lets_out(self, player: Body, events: list[Event], *, is_open: bool) -> bool:
        """Call it once a tick. A shut gate refuses a ghost once each time that it comes."""
        was_touched, self.touched = self.touched, player.distance_to(*self._place) <= self._radius
        if self.touched and not (is_open or was_touched):
            events.append(Event(GATE_SHUT, *self._place))
        return self.touched and is_open
