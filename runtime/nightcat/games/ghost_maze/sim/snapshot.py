"""What can be seen and heard of a run of Ghost Maze."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.games.ghost_maze.sim.signs import signs_of
from nightcat.games.ghost_maze.sim.spikes import Spikes, Traps
from nightcat.sim.core import Body, Event, Point, Setup, ticks_in
from nightcat.sim.places import Places
from nightcat.sim.simulation import Snapshot
from nightcat.sim.stored import Count, Stored
from nightcat_maze.level import LANDMARK
from nightcat_maze.space import cell_centre

FORMAT_1_NAMES = {
    "": ("outcome", "health", "dark", "reading"),
    "player": ("x", "z"),
    "blinky": ("x", "z", "away_ticks", "still_ticks", "in_wall"),
    "spikes": ("lead_ticks",),
}


class Blinky(Body):
    away_ticks: Annotated[Count, Stored("away_ticks")]
    still_ticks: Annotated[Count, Stored("still_ticks")]
    in_wall: Annotated[bool, Stored("in_wall")]

    def __init__(self, x: float, z: float, away_ticks: int) -> None:
        super().__init__(x, z)
        self.away_ticks = away_ticks
        """How long until it comes. While it is away, its position means nothing."""
        self.still_ticks = 0
        """How long an apparition goes on standing there."""
        self.in_wall = False

    @property
    def present(self) -> bool:
        return not self.away_ticks


class GhostMazeSnapshot(Snapshot):
    player: Annotated[Body, Stored("player")]
    health: Annotated[Count, Stored("health")]
    dark: Annotated[bool, Stored("dark")]
    """Whether a blackout is on."""
    reading: Annotated[Count | None, Stored("reading")]
    """The index of the sign that the player stands by."""
    blinky: Annotated[Blinky, Stored("blinky")]
    spikes: Annotated[list[Spikes], Stored("spikes", only_on_events=True)]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        level = setup.level
        self.rules = GhostMazeRules.overridden(level.rules)
        self.player = Body(*cell_centre(level.start))
        self.players = (self.player,)
        self.health, self.dark, self.reading = self.rules.health, False, None
        away_ticks = max(1, ticks_in(self.rules.arrival_seconds))
        self.blinky = Blinky(self.player.x, self.player.z, away_ticks)
        self.traps = Traps(self.grid, self.rules, setup.seed)
        self.spikes = self.traps.spikes
        self.exit = cell_centre(level.gate)
        self.signs = signs_of(level)
        self.inkies = [cell_centre(cell) for cell in level.find(LANDMARK)]
        """Usually one, but a level may have none or several."""
        self._inky_places = Places(self.inkies)

    def inkies_in_earshot(self) -> list[Point]:
        heard = self._inky_places.within(self.player.x, self.player.z, self.rules.weeping_radius)
        return [self.inkies[index] for index in heard]

    def indexed(self) -> Mapping[str, Sequence[object]]:
        beat = (EventKind.SPIKES_WARNED, EventKind.SPIKES_RAISED, EventKind.SPIKES_LOWERED)
        kinds: tuple[str, ...] = (*beat, EventKind.SPIKED)
        return {EventKind.SIGN_READ: self.signs, **dict.fromkeys(kinds, self.spikes)}

    def after_sample(self, events: Sequence[Event]) -> None:
        if self.reading is not None and self.reading >= len(self.signs):
            self.reading = None
