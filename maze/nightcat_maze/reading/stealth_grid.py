"""Checks a level's cats and things against its grid."""

from collections.abc import Mapping
from functools import cached_property
from itertools import product
from math import dist

from nightcat_maze import stealth
from nightcat_maze.level import CANDLE, CHASER, MARKERS, START, WALL, Level
from nightcat_maze.limits import MOST_STOPS
from nightcat_maze.reading.blocking import blockers
from nightcat_maze.reading.markers import Locate
from nightcat_maze.reading.source import Source
from nightcat_maze.routes import distances
from nightcat_maze.space import Cell
from nightcat_maze.stealth import MOST_THINGS, CatKind, Thing
from nightcat_maze.toml_text import Places

_CUT_OFF = "cannot be reached from the start"


def check_stealth(source: Source, places: Places, level: Level, locate: Locate) -> None:
    checks = _Checks(source, places, level, locate)
    checks.gaps()
    # The others cost a search for each cat, so they wait until there are not too many.
    if checks.counts() and level.find(START):
        checks.patrols()
        checks.reach()
        checks.finale()


class _Checks:
    def __init__(self, source: Source, places: Places, level: Level, locate: Locate) -> None:
        self._source, self._places, self._level, self._locate = source, places, level, locate
        self._cats = stealth.cats_of(level)
        self._night_cats = [cat.home for cat in self._cats if cat.kind is CatKind.NIGHT_CAT]
        self._things = {thing: stealth.cells_with(level, thing) for thing in Thing}
        self._cat_floor, self._ghost_floor = stealth.for_cats(level), stealth.for_ghost(level)
        self._ranges: list[Mapping[Cell, int]] = []

    def counts(self) -> bool:
        homes, most_cats = [cat.home for cat in self._cats], MARKERS[CHASER].most or 0
        limits = [
            (self._things[thing], most, f"cells of {thing.plural}")
            for thing, most in MOST_THINGS.items()
        ]
        if len(self._level.chasers) <= most_cats:  # or else that has been reported
            limits.append((homes, most_cats, "cats"))
        for cells, most, plural in limits:
            if len(cells) > most:
                self._error(
                    cells[most], f"The grid has {len(cells)} {plural}. Keep {most} or fewer."
                )
        for cell in self._night_cats[1:most_cats]:
            first = self._source.place_name(self._locate(self._night_cats[0]))
            self._error(cell, f"There is already a Night Cat, at {first}. Keep only one.")
        return len(homes) <= most_cats and all(len(cells) <= most for cells, most, _ in limits)

    def gaps(self) -> None:
        for thing in stealth.DOORS:
            for cell in self._things[thing]:
                if stealth.turn_across(self._level, cell) is None:
                    self._warn(
                        cell,
                        f"This {thing} is not between two walls, so it stands across nothing. "
                        "Move it into a gap, or fill the rest of the gap with more.",
                    )

    def patrols(self) -> None:
        for character, entry in self._level.legend.items():
            path, stops = ("legend", character, "patrol"), entry.extras.get("patrol")
            if not isinstance(stops, tuple) or "cat" not in entry.extras:
                continue
            if entry.extras["cat"] == CatKind.SLEEPER:
                message = "A sleeper never patrols. Remove its patrol, or make it a stalker."
                self._source.error(self._places.key(*path), message)
            elif len(stops) > MOST_STOPS:
                message = f"This patrol has {len(stops)} stops. Keep {MOST_STOPS} or fewer."
                self._source.error(self._places.item(MOST_STOPS, *path), message)
            else:
                self._check_stops(stops, self._level.cells_of(character), path)

    def _check_stops(
        self, stops: tuple[Cell, ...], homes: list[Cell], path: tuple[str, ...]
    ) -> None:
        is_walkable = True
        for number, stop in enumerate(stops):
            offset = self._places.item(number, *path)
            fault = self._no_place_to_stand(stop)
            # One grate may cut off every stop, and is one mistake.
            if not fault and is_walkable and (fault := self._no_way(homes, stop)):
                is_walkable = False
            if fault:
                shown = stop if offset is None else self._source.cell_as_shown(stop, offset)
                self._source.error(offset, f"Stop {number + 1} of this patrol, {shown}, {fault}")

    def _no_place_to_stand(self, stop: Cell) -> str | None:
        level, floor = self._level, self._cat_floor
        if not floor.is_wall(*stop):
            return None
        if not level.contains(*stop):
            fault = f"is outside the grid, which is {level.width} x {level.height}."
        elif not level.is_wall(*stop):
            return "is on a grate, which stops cats. Move it to the cat's side."
        else:
            entry = level.entry_at(stop)
            fault = f"is in a {'solid prop' if entry and entry.solid else 'wall'}."
        return f"{fault} Move it to a floor cell.{self._source.counting_cells}"

    def _no_way(self, homes: list[Cell], stop: Cell) -> str | None:
        home = next((each for each in homes if stop not in self._range_of(each)), None)
        if home is None:
            return None
        return f"cannot be reached by the cat at {self._shown(home)}. {self._obstacle(home, stop)}"

    def _obstacle(self, home: Cell, goal: Cell) -> str:
        """What keeps a cat from a cell, and the cure."""
        grates = set(self._things[Thing.GRATE])
        if found := blockers(self._cat_floor, home, grates, [goal]):
            grate = self._shown(found[goal][0])
            return f"The grate at {grate} stops cats. Open a way round it, or make it a flap."
        wall = self._source.marker_name(WALL)
        return f"Move one of them, or open a way through a {wall} (diagonals do not count)."

    def reach(self) -> None:
        """Of what is not needed to win. `markers` has checked the rest."""
        joined = distances(self._level, self._level.start)
        for cat in self._cats:
            if cat.home not in joined and cat.home in self._level.placed:
                self._warn(cat.home, "This cat is walled off, so it cannot walk to the player.")
        for cells, message in (
            (self._things[Thing.BONES], f"These bones {_CUT_OFF}, so they never crack."),
            (self._things[Thing.YARN], f"This yarn {_CUT_OFF}, so nobody can roll it."),
            (
                [cell for cell, _ in stealth.prompts_of(self._level)],
                f"This prompt {_CUT_OFF}, so it is never shown.",
            ),
        ):
            for cell in cells:
                if cell not in self._haunted:
                    self._warn(cell, message)

    def finale(self) -> None:
        beacons, level = self._things[Thing.BEACON], self._level
        if not beacons:
            return
        if not self._night_cats:
            if not self._has_nameless_cat:
                self._error(
                    beacons[0],
                    "A beacon is lit only while the Night Cat is beside it, and this level has "
                    'none. Add a cat = "night-cat", or remove the beacons.',
                )
            return
        if level.rules.get("oil") == 0:
            self._source.error(
                self._places.key("rules", "oil"),
                "With oil = 0 the ghost cannot flare, so no beacon can be lit. Make it 1 or more.",
            )
        if not any(shrine in self._haunted for shrine in level.candles):
            self._error(
                beacons[0],
                "Each beacon takes a flare, and the ghost can reach no shrine to refill its oil. "
                f"Put {self._source.marker_name(CANDLE, 'a')} on the ghost's floor.",
            )
        home, ring = self._night_cats[0], level.rules.get("beacon_cells", stealth.BEACON_CELLS)
        for beacon in beacons:
            near = (cell for cell in self._range_of(home) if dist(cell, beacon) <= ring)
            if beacon in self._haunted and not any(self._is_open(c, beacon) for c in near):
                self._error(
                    beacon,
                    f"The Night Cat cannot get within {ring:g} cells of this beacon with nothing "
                    f"between, so it can never be lit. {self._obstacle(home, beacon)}",
                )

    @property
    def _has_nameless_cat(self) -> bool:
        """A misspelt cat, which has been reported, may be meant as the Night Cat."""
        places = self._places
        return any(
            "cat" not in entry.extras and places.has("legend", character, "cat")
            for character, entry in self._level.legend.items()
        )

    def _is_open(self, corner: Cell, opposite: Cell) -> bool:
        """Whether no wall or flap is in the rectangle, so that any line across it is clear."""
        sides = (range(min(ends), max(ends) + 1) for ends in zip(corner, opposite, strict=True))
        return not any(self._ghost_floor.is_wall(*cell) for cell in product(*sides))

    @cached_property
    def _haunted(self) -> Mapping[Cell, int]:
        """Where the ghost can go."""
        return distances(self._ghost_floor, self._level.start)

    def _range_of(self, home: Cell) -> Mapping[Cell, int]:
        """Where a cat can go. Most share one."""
        if not (known := next((each for each in self._ranges if home in each), None)):
            self._ranges.append(known := distances(self._cat_floor, home) or {home: 0})
        return known

    def _shown(self, cell: Cell) -> Cell:
        return self._source.cell_as_shown(cell, self._locate(cell))

    def _error(self, cell: Cell, message: str) -> None:
        self._source.error(self._locate(cell), message)

    def _warn(self, cell: Cell, message: str) -> None:
        self._source.warn(self._locate(cell), message)
