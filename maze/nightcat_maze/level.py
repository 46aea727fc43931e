"""A maze as both stages see it, and the markers that it is drawn with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from nightcat_maze.space import Cell

WALL = "#"
FLOOR = "."
START = "S"
GATE = "G"
FISH = "F"
CHASER = "C"
CANDLE = "*"
SPIKES = "^"
SIGN = "?"
LANDMARK = "L"

Extra = str | float | bool | tuple[Cell, ...]


@dataclass(frozen=True)
class Marker:
    """What holds of a marker in every game that uses it. Its role in each is in `modes`."""

    name: str
    plural: str = ""
    exactly_one: bool = False
    most: int | None = None
    must_be_reached: bool = False
    if_walled_off: str = ""
    """The warning, where that is not an error but is probably a mistake."""


_CUT_OFF = "cannot be reached from the start"
# Level files rely on these: add to them, and take nothing away.
MARKERS = {
    WALL: Marker("wall"),
    FLOOR: Marker("floor"),
    START: Marker("start", exactly_one=True),
    GATE: Marker("gate", exactly_one=True, must_be_reached=True),
    FISH: Marker("fish", plural="fish", most=1000, must_be_reached=True),
    CHASER: Marker(
        "chaser",
        plural="chasers",
        most=32,
        if_walled_off="This chaser is walled off, so it cannot walk to the player.",
    ),
    CANDLE: Marker("candle", plural="candles"),
    SPIKES: Marker("spikes", if_walled_off=f"These spikes {_CUT_OFF}."),
    SIGN: Marker("sign", if_walled_off=f"This sign {_CUT_OFF}, so nobody can read it."),
    LANDMARK: Marker(
        "landmark", if_walled_off=f"This landmark {_CUT_OFF}, so it leads players astray."
    ),
}
LEGEND = ", ".join(f"{character} {marker.name}" for character, marker in MARKERS.items())


@dataclass(frozen=True)
class LegendEntry:
    """What a character of a level's own stands for."""

    prop: str | None = None
    solid: bool = False
    turn: float | None = None
    """Degrees anticlockwise from facing south. With none, it has its back to a wall."""
    lamp: str | None = None
    """Its colour, as `#rrggbb`."""
    wall: str | None = None
    """The theme whose kit this wall is built from."""
    extras: Mapping[str, Extra] = field(default_factory=dict, hash=False)
    """The values of the keys that the level's game adds."""

    @property
    def marker(self) -> str:
        """What it is to the rules."""
        return WALL if self.solid or self.wall else FLOOR


@dataclass(frozen=True)
class Level:
    """A grid of markers, in rows of equal length, and the settings that go with it."""

    rows: tuple[str, ...]
    """Only built-in markers, so that rules need know no legend: a solid prop is a wall here."""
    name: str = "Untitled"
    mode: str = "night-cat"
    seed: int = 1
    rules: Mapping[str, float] = field(default_factory=dict, hash=False)
    theme: str | None = None
    """As its file names it. With none, it has its game's."""
    idea: str = field(default="", compare=False)
    order: float | None = field(default=None, compare=False)
    """This and `idea` are for the picker. A replay has neither, and is of the same level."""
    legend: Mapping[str, LegendEntry] = field(default_factory=dict, hash=False)
    placed: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    """The legend's character in each cell that has one."""
    lineages: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """For each theme that it names: that theme's id, and then its ancestors'."""
    stamps: Mapping[str, str] = field(default_factory=dict, compare=False)
    """By id, what each of those themes' folders held when the level was read."""
    pack: Path | None = field(default=None, compare=False)
    """The pack that it came from, which has its art."""

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def is_wall(self, column: int, row: int) -> bool:
        """Outside the grid is solid."""
        return not self.contains(column, row) or self.rows[row][column] == WALL

    def entry_at(self, cell: Cell) -> LegendEntry | None:
        entry, (column, row) = self.legend.get(self.placed.get(cell, "")), cell
        if entry is None or column < 0 or not 0 <= row < self.height:
            return None
        # `replace(level, rows=...)` keeps `placed`, and then the rows are what counts.
        return entry if self.rows[row].startswith(entry.marker, column) else None

    def cells_of(self, character: str) -> list[Cell]:
        """Every cell that holds this character of the legend, in reading order."""
        cells = (cell for cell, each in self.placed.items() if each == character)
        return sorted(filter(self.entry_at, cells), key=lambda cell: cell[::-1])

    def settled(self) -> "Level":
        """With legend characters moved from `rows` to `placed`, and no stale cell left there."""
        placed = {cell: character for cell, character in self.placed.items() if self.entry_at(cell)}
        for character in self.legend:
            placed |= dict.fromkeys(self.find(character), character)
        markers = {ord(character): entry.marker for character, entry in self.legend.items()}
        rows = tuple(row.translate(markers) for row in self.rows)
        return replace(self, rows=rows, placed=dict(sorted(placed.items())))

    def find(self, marker: str) -> tuple[Cell, ...]:
        """Every cell that holds the marker, in reading order."""
        return tuple(
            (column, row)
            for row, line in enumerate(self.rows)
            if marker in line
            for column, found in enumerate(line)
            if found == marker
        )

    @cached_property
    def start(self) -> Cell:
        return self.find(START)[0]

    @cached_property
    def gate(self) -> Cell:
        return self.find(GATE)[0]

    @cached_property
    def fish(self) -> tuple[Cell, ...]:
        return self.find(FISH)

    @cached_property
    def chasers(self) -> tuple[Cell, ...]:
        return self.find(CHASER)

    @cached_property
    def candles(self) -> tuple[Cell, ...]:
        return self.find(CANDLE)
