"""Keeps on stage only what is near the player, however much of it a level has."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import Generic, Protocol, TypeVar

from nightcat.sim.core import Point
from nightcat_maze.space import Cell, cell_at


class Removable(Protocol):
    def destroy(self) -> None: ...


Thing = TypeVar("Thing", bound=Removable)


class Nearby(Generic[Thing]):
    def __init__(self, places: Sequence[Point], sight: float, make: Callable[[int], Thing]) -> None:
        """`make` is given the index of a place that has come into sight."""
        self._places = dict(enumerate(places))
        self._sight = sight
        self._make = make
        self._chosen_from: Cell | None = None
        self.shown: dict[int, Thing] = {}

    def look_from(self, x: float, z: float) -> bool:
        """True if it chose afresh, which it does once a cell."""
        if cell_at(x, z) == self._chosen_from:
            return False
        self._chosen_from = cell_at(x, z)
        for index, (east, south) in self._places.items():
            near = hypot(east - x, south - z) < self._sight
            if near and index not in self.shown:
                self.shown[index] = self._make(index)
            elif not near and index in self.shown:
                self.shown.pop(index).destroy()
        return True

    def forget(self, index: int) -> None:
        """Takes one that is shown off stage for good."""
        del self._places[index]
        self.shown.pop(index).destroy()

    def destroy(self) -> None:
        for index in list(self.shown):
            self.forget(index)
