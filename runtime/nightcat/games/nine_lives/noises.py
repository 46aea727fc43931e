"""What there is to hear in a night. The speakers and the captions both go by this."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nightcat.games.nine_lives.sim.cats import Cat, CatState
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.scene.sound.crowd import GROWL_REACH
from nightcat.scene.sound.soundtrack import distinct
from nightcat.sim.core import Body, Event, Point
from nightcat_maze.space import CELL_SIZE, Cell, cell_at, cell_centre
from nightcat_maze.stealth import CatKind, Thing, cells_with

NEARBY, FAR_OFF = 21.0, 48.0
"""How far a sound carries. What warns of danger carries further than any cat's senses."""
PITCHES = {
    CatKind.STALKER: 1.0,
    CatKind.SLEEPER: 3 / 4,
    CatKind.AMBUSHER: 4 / 3,
    CatKind.NIGHT_CAT: 1 / 2,
}
"""Fourths and an octave, so that the notes in a cat's sounds stay near the music's key."""
ROAR = "night_cat_roars"
CRIES: dict[str, tuple[str, float]] = {
    CatState.PROWLING: ("cat_gives_up", FAR_OFF),
    CatState.SLEEPING: ("cat_settles", NEARBY),
    CatState.SUSPICIOUS: ("cat_wonders", FAR_OFF),
    CatState.HUNTING: ("cat_spots", FAR_OFF),
    CatState.SEARCHING: ("cat_seeks", FAR_OFF),
    CatState.AMBUSHING: ("cat_ambushes", 2 * FAR_OFF),
    CatState.RETURNING: ("cat_yawns", FAR_OFF),
    CatState.DAZZLED: ("cat_reels", FAR_OFF),
    CatState.PLAYING: ("cat_frolics", FAR_OFF),
    CatState.GLOATING: ("cat_gloats", NEARBY),
    CatState.BEATEN: ("kitten_mews", FAR_OFF),
    EventKind.HIT: ("cat_yowl", NEARBY),
}
"""What a cat says as it enters a state, or strikes, and how far that carries."""
MURMURS = {
    CatState.HUNTING: "cat_growl",
    CatState.SEARCHING: "cat_sniffs",
    CatState.SLEEPING: "cat_snores",
    CatState.PLAYING: "cat_purrs",
    CatState.GLOATING: "cat_purrs",
    CatState.BEATEN: "cat_purrs",
}
"""What it keeps up for as long as it is in one."""
NIGHT_CAT_CARRY = 2.0
"""Its murmurs and its paws are heard this many times as far off."""
UNPLACED: dict[str, str] = {
    EventKind.SHADED: "shade",
    EventKind.UNSHADED: "unshade",
    EventKind.FLARED: "flare",
    EventKind.NO_OIL: "no_oil",
    EventKind.CRACKED: "bones_crack",
    EventKind.GOLDEN_TAKEN: "golden_fish",
    EventKind.REFILLED: "refill",
    EventKind.MOON_COMING: "moon_comes",
    EventKind.MOON_GONE: "moon_goes",
    EventKind.BEACONS_FED: "beacon_fed",
}
PLACED: dict[str, tuple[str, float]] = {
    EventKind.SHRINE_READY: ("shrine_ready", FAR_OFF),
    EventKind.ROLLED: ("yarn_nudged", NEARBY),
    EventKind.YARN_STOPPED: ("yarn_stops", FAR_OFF),
    EventKind.BEACON_LIT: ("beacon_lit", FAR_OFF),
    EventKind.BEACON_UNFED: ("beacon_unfed", FAR_OFF),
    EventKind.BEACON_MISSED: ("beacon_missed", FAR_OFF),
}
ICE, GRATE, FLAP, ROLLING = "ice_cracks", "grate_sighs", "flap_swings", "yarn_rolls"
ONE_SHOTS = (
    *(sound for sound, _ in (*CRIES.values(), *PLACED.values())),
    *(*UNPLACED.values(), ROAR, ICE, GRATE, FLAP),
)
LOOPS = (*dict.fromkeys(MURMURS.values()), ROLLING)
"""The most pressing first."""
PASSING = 0.4 * CELL_SIZE
"""A body this near the middle of a grate or flap sounds it, and not again until it has left."""


class Noise(NamedTuple):
    sound: str
    place: Point | None = None
    """None for what is heard alike everywhere."""
    reach: float = NEARBY
    pitch: float = 1.0
    cat: Cat | None = None


class Noises:
    """Gives only those that are in the ghost's earshot."""

    def __init__(self, game: NineLivesSnapshot) -> None:
        self._game = game
        level = game.setup.level
        self._grates, self._flaps = (set(cells_with(level, t)) for t in (Thing.GRATE, Thing.FLAP))
        self._passed: dict[Body, Cell] = {}
        self._rolling: set[int] = set()

    def of(self, events: Iterable[Event]) -> list[Noise]:
        noises = [noise for event in distinct(events) for noise in self._of_event(event)]
        # A flare that turns five stalkers' heads is one sound, from the nearest.
        nearest: dict[tuple[str, float], Noise] = {}
        for noise in sorted(filter(self._in_earshot, noises), key=self._distance):
            nearest.setdefault((noise.sound, noise.pitch), noise)
        return list(nearest.values())

    def of_passing(self) -> list[Noise]:
        """Grates and flaps that have been passed since the last call. They give no event."""
        game = self._game
        noises = [Noise(GRATE)] if self._passes(game.player, self._grates) else []
        cats = game.cats if self._flaps else ()
        noises += [Noise(FLAP, (cat.x, cat.z)) for cat in cats if self._passes(cat, self._flaps)]
        return list(filter(self._in_earshot, noises))

    def lasting(self) -> dict[str, dict[int, Noise]]:
        """Those that keep up each of `LOOPS`, by their cat's or yarn's index, nearest first."""
        game, player = self._game, self._game.player
        found = [(n, Noise(ROLLING, (game.yarn[n].x, game.yarn[n].z))) for n in self._rolling]
        found = [each for each in found if self._in_earshot(each[1])]
        for index, cat in enumerate(game.cats):
            if cat.state in MURMURS:
                reach = GROWL_REACH * carry_of(cat)
                if player.distance_to(cat.x, cat.z) < reach:
                    found.append((index, _from_cat(cat, MURMURS[cat.state], reach)))
        loops: dict[str, dict[int, Noise]] = {}
        for index, noise in sorted(found, key=lambda each: self._distance(each[1])):
            loops.setdefault(noise.sound, {})[index] = noise
        return loops

    def _of_event(self, event: Event) -> Iterator[Noise]:
        game, kind = self._game, event.kind
        if kind == EventKind.ROLLED:
            self._rolling.add(event.index)
        elif kind == EventKind.YARN_STOPPED:
            self._rolling.discard(event.index)
        if kind in CRIES:
            cat = game.cats[event.index]
            roars = kind == CatState.HUNTING and cat.kind is CatKind.NIGHT_CAT
            yield _roar(cat) if roars else _from_cat(cat, *CRIES[kind])
        elif kind in PLACED:
            sound, reach = PLACED[kind]
            yield Noise(sound, (event.x, event.z), reach)
        elif kind in UNPLACED:
            yield Noise(UNPLACED[kind])
        if kind == EventKind.BEACON_LIT and game.night_cat:
            yield _roar(game.night_cat)
        elif kind in (EventKind.PICKED_UP, EventKind.GOLDEN_TAKEN) and game.rules.fish_noise_cells:
            yield Noise(ICE)

    def _passes(self, body: Body, cells: set[Cell]) -> bool:
        cell = cell_at(body.x, body.z)
        if cell not in cells:
            self._passed.pop(body, None)
        elif self._passed.get(body) != cell and body.distance_to(*cell_centre(cell)) < PASSING:
            self._passed[body] = cell
            return True
        return False

    def _distance(self, noise: Noise) -> float:
        return self._game.player.distance_to(*noise.place) if noise.place else 0.0

    def _in_earshot(self, noise: Noise) -> bool:
        return self._distance(noise) < noise.reach


def is_huge(cat: Cat) -> bool:
    return cat.kind is CatKind.NIGHT_CAT and cat.state is not CatState.BEATEN


def carry_of(cat: Cat) -> float:
    return NIGHT_CAT_CARRY if is_huge(cat) else 1.0


def pitch_of(cat: Cat) -> float:
    """The kitten's own sounds are made at its pitch."""
    return 1.0 if cat.state is CatState.BEATEN else PITCHES[cat.kind]


def _from_cat(cat: Cat, sound: str, reach: float) -> Noise:
    return Noise(sound, (cat.x, cat.z), reach, pitch_of(cat), cat)


def _roar(cat: Cat) -> Noise:
    return Noise(ROAR, (cat.x, cat.z), 2 * FAR_OFF, cat=cat)
