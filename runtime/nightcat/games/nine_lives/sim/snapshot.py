"""What can be seen and heard of a run of Nine Lives."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated

from nightcat.games.nine_lives.sim.cats import Cat, CatState, Phase
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.rules import NineLivesRules
from nightcat.games.nine_lives.sim.sight import Sight
from nightcat.games.nine_lives.sim.things import Beacon, Fish, Shrine, Yarn
from nightcat.sim.core import Body, Event, Outcome, Point, Setup, ticks_in
from nightcat.sim.grid import Grid
from nightcat.sim.routes import Flood
from nightcat.sim.simulation import Snapshot
from nightcat.sim.stored import Count, Stored
from nightcat_maze import stealth
from nightcat_maze.space import CELL_SIZE, NEIGHBOURS, cell_centre
from nightcat_maze.stealth import CatKind, PlacedCat, Thing

MOON_WARNING_SECONDS = 2.0
MOON_FADE_SECONDS = 0.5


class Star(StrEnum):
    ESCAPED = "escaped"
    GOLDEN_FISH = "golden-fish"
    UNTOUCHED = "untouched"


class NineLivesSnapshot(Snapshot):
    player: Annotated[Body, Stored("player")]
    hearts: Annotated[Count, Stored("hearts")]
    shield_ticks: Annotated[Count, Stored("shield_ticks")]
    oil: Annotated[Count, Stored("oil")]
    shaded: Annotated[bool, Stored("shaded")]
    exposed: Annotated[bool, Stored("exposed")]
    """Whether a candle, a lamp or the moon shows the ghost up, shaded or not."""
    fed_tick: Annotated[Count, Stored("fed_tick")]
    """When the last fish was taken."""
    fish: Annotated[list[Fish], Stored("fish", only_on_events=True)]
    golden_fish: Annotated[list[Fish], Stored("golden_fish", only_on_events=True)]
    shrines: Annotated[list[Shrine], Stored("shrines", only_on_events=True)]
    beacons: Annotated[list[Beacon], Stored("beacons")]
    yarn: Annotated[list[Yarn], Stored("yarn")]
    cats: Annotated[list[Cat], Stored("cats")]

    def __init__(self, setup: Setup) -> None:
        """Its `grid` has only the walls. Flaps are added in `ghost_grid`, grates in `cat_grid`."""
        super().__init__(setup)
        level = setup.level
        self.rules = rules = NineLivesRules.overridden(level.rules)
        self.ghost_grid = Grid(stealth.for_ghost(level))
        self.cat_grid = Grid(stealth.for_cats(level))
        self.sight = Sight(self.ghost_grid)
        self.player = Body(*cell_centre(level.start))
        self.players = (self.player,)
        self.hearts = rules.hearts
        self.oil = min(rules.starting_oil, rules.oil)
        self.shield_ticks = self.fed_tick = 0
        self.shaded = self.exposed = False
        self.gate = cell_centre(level.gate)
        self.fish = [Fish(*cell_centre(cell)) for cell in level.fish]
        self.fish_left = {self.grid.tile(cell): index for index, cell in enumerate(level.fish)}
        """Where each fish not yet taken lies, and its index."""
        self.golden_fish = [Fish(*place) for place in self.places_of(Thing.GOLDEN_FISH)]
        self.shrines = [Shrine(*cell_centre(cell)) for cell in level.candles]
        self.beacons = [Beacon(*place) for place in self.places_of(Thing.BEACON)]
        self.yarn = [Yarn(*place) for place in self.places_of(Thing.YARN)]
        self.prompts = stealth.prompts_of(level)
        self.lights = [(shrine.x, shrine.z) for shrine in self.shrines] + [
            cell_centre(cell)
            for character, entry in level.legend.items()
            if entry.lamp
            for cell in level.cells_of(character)
        ]
        """Each shows the ghost up within `candle_cells`."""
        self.cats = [Cat(placed, self._first_facing(placed)) for placed in stealth.cats_of(level)]
        self.night_cat = next((cat for cat in self.cats if cat.kind is CatKind.NIGHT_CAT), None)
        if self.night_cat and self.phase is Phase.ASLEEP:
            self.night_cat.state = CatState.SLEEPING

    def places_of(self, thing: Thing) -> list[Point]:
        return [cell_centre(cell) for cell in stealth.cells_with(self.setup.level, thing)]

    @property
    def taken(self) -> int:
        return len(self.fish) - len(self.fish_left)

    @property
    def gate_open(self) -> bool:
        return not self.fish_left and self.phase in (None, Phase.BEATEN)

    @property
    def beacons_lit(self) -> int:
        return len([beacon for beacon in self.beacons if beacon.lit])

    def beacons_round(self, body: Body) -> list[int]:
        """The unlit beacons in whose rings it is, with nothing between."""
        reach = self.rules.beacon_cells * CELL_SIZE
        return [
            index
            for index, beacon in enumerate(self.beacons)
            if not beacon.lit and self.sight.clear(body, beacon.x, beacon.z, reach)
        ]

    @property
    def phase(self) -> Phase | None:
        """None unless the level has both the Night Cat and a beacon."""
        if not (self.night_cat and self.beacons):
            return None
        lit = self.beacons_lit
        if lit == len(self.beacons):
            return Phase.BEATEN
        if not lit:
            return Phase.ASLEEP
        return Phase.FURIOUS if lit == len(self.beacons) - 1 else Phase.PROWLING

    @property
    def fish_wanted(self) -> int:
        """How many more must be taken before the next beacon can be lit. They share the fish."""
        beacons = len(self.beacons) or 1
        share = -(-len(self.fish) * min(self.beacons_lit + 1, beacons) // beacons)
        return max(0, share - self.taken)

    @property
    def visible(self) -> bool:
        """Whether cats can see the ghost from afar."""
        return self.exposed or not self.shaded

    def sight_of(self, cat: Cat, *, visible: bool) -> float:
        """How far it sees a ghost that is, or is not, `visible`. In units."""
        rules = self.rules
        if not visible:
            return rules.shaded_sight_cells * CELL_SIZE
        huge = cat.kind is CatKind.NIGHT_CAT
        return (rules.night_cat_sight_cells if huge else rules.sight_cells) * CELL_SIZE

    @property
    def moonlight(self) -> float:
        return self.moonlight_at(self.seconds)

    def moonlight_at(self, seconds: float) -> float:
        """It rises from 0 as a warning, and shows the ghost up while it is 1."""
        cloud, moon = self.rules.cloud_seconds, self.rules.moon_seconds
        if not moon:
            return 0.0
        into = seconds % (cloud + moon)
        if into < MOON_FADE_SECONDS < seconds:
            return min(0.99, 1 - into / MOON_FADE_SECONDS)
        return min(1.0, max(0.0, 1 - (cloud - into) / MOON_WARNING_SECONDS))

    @property
    def stars(self) -> frozenset[Star]:
        """All three need the escape."""
        earned = {
            Star.ESCAPED: True,
            Star.GOLDEN_FISH: bool(self.golden_fish) and all(f.taken for f in self.golden_fish),
            Star.UNTOUCHED: self.hearts == self.rules.hearts,
        }
        return frozenset(star for star in Star if earned[star] and self.outcome is Outcome.WON)

    def hint(self) -> Point | None:
        """After long enough with no fish: the next cell's middle on the way to the nearest."""
        grid, waited = self.ghost_grid, self.tick - self.fed_tick
        if not self.fish_left or waited < ticks_in(self.rules.hint_seconds):
            return None
        here = grid.tile_at(self.player.x, self.player.z)
        flood = Flood(grid, here)
        tile = flood.seek(self.fish_left)
        while tile is not None and flood.toward[tile] != here:
            tile = flood.toward[tile]
        return None if tile is None else grid.centre(tile)

    def take(self, fish: Fish) -> None:
        fish.taken = True
        self.fish_left.pop(self.grid.tile_at(fish.x, fish.z), None)

    def indexed(self) -> Mapping[str, Sequence[object]]:
        kind = EventKind
        return {
            kind.PICKED_UP: self.fish,
            kind.GOLDEN_TAKEN: self.golden_fish,
            kind.PROMPTED: self.prompts,
            **dict.fromkeys((kind.REFILLED, kind.SHRINE_READY), self.shrines),
            **dict.fromkeys((kind.ROLLED, kind.YARN_STOPPED), self.yarn),
            **dict.fromkeys((kind.BEACON_LIT, kind.BEACON_UNFED, kind.BEACON_MISSED), self.beacons),
            **dict.fromkeys((kind.HIT, *CatState), self.cats),
        }

    def after_sample(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == EventKind.PICKED_UP:
                self.take(self.fish[event.index])

    def _first_facing(self, placed: PlacedCat) -> Point:
        """Its `turn`, to the nearest quarter, or else its first open side."""
        if placed.turn is not None:
            east, south = NEIGHBOURS[round(placed.turn / 90) % 4]
        else:
            column, row = placed.home
            level = self.setup.level
            sides = (way for way in NEIGHBOURS if not level.is_wall(column + way[0], row + way[1]))
            east, south = next(sides, NEIGHBOURS[0])
        return float(east), float(south)
