"""Keeps in the scene only what is near the player, however much of it a level has."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from nightcat.sim.core import Point
from nightcat.sim.places import Places
from nightcat_maze.space import Cell, cell_at


class Removable(Protocol):
    def destroy(self) -> None: ...


Thing = TypeVar("Thing", bound=Removable)


class Nearby(Generic[Thing]):
    def __init__(self, places: Sequence[Point], sight: float, make: Callable[[int], Thing]) -> None:
        """`make` is given the index of a place that has come into sight."""
        self._places = Places(places)
        self._forgotten: set[int] = set()
        self._sight = sight
        self._make = make
        self._chosen_from: Cell | None = None
        self.shown: dict[int, Thing] = {}

    def look_from(self, x: float, z: float) -> bool:
        """True if it chose afresh, which it does once a cell."""
        if cell_at(x, z) == self._chosen_from:
            return False
        self._chosen_from = cell_at(x, z)
        near = self._places.within(x, z, self._sight)
        for index in self.shown.keys() - near:
            self.shown.pop(index).destroy()
        for index in near:
            if index not in self.shown and index not in self._forgotten:
                self.shown[index] = self._make(index)
        return True

    def forget(self, index: int) -> None:
        """Takes one that is shown out of the scene for good."""
        self._forgotten.add(index)
        self.shown.pop(index).destroy()

    def destroy(self) -> None:
        for index in list(self.shown):
            self.forget(index)
