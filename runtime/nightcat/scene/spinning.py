"""Turns the parts of a model that have the tag `spin`, which is in degrees a second."""

from panda3d.core import NodePath


class Spinner:
    def __init__(self, model: NodePath) -> None:
        self._parts = [
            (part, part.get_transform(), float(part.get_tag("spin")))
            for part in model.find_all_matches("**/=spin")
        ]
        self._seconds = 0.0

    def turn(self, seconds: float) -> None:
        self._seconds += seconds
        for part, rest, speed in self._parts:
            part.set_transform(rest)
            part.set_h(part, speed * self._seconds % 360)
