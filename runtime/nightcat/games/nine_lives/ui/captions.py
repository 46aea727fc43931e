"""The night's sounds in words, each with the way to it."""

from collections.abc import Container, Sequence

from nightcat.games.nine_lives.noises import LOOPS, Noise, Noises, carry_of, is_huge
from nightcat.games.nine_lives.sim.cats import Cat
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.scene.sound.crowd import STEP_REACH
from nightcat.scene.sound.quest import HUM_REACH
from nightcat.sim.core import Event, Point
from nightcat.ui.hud.captions import Captions
from nightcat_maze.stealth import CatKind

LASTING_SECONDS = 0.4
"""The caption of a lasting sound outlasts it by this much."""
NAMES = {
    CatKind.STALKER: "A cat",
    CatKind.SLEEPER: "A fat cat",
    CatKind.AMBUSHER: "A lean cat",
    CatKind.NIGHT_CAT: "The Night Cat",
}
KITTEN = "A kitten"
WORDS = {
    "cat_wonders": "{cat} chirps: who's there?",
    "cat_spots": "{cat} shrieks, and hunts",
    "cat_seeks": "{cat} comes to look",
    "cat_gives_up": "{cat} grumbles, and gives up",
    "cat_yawns": "{cat} yawns, and heads home",
    "cat_settles": "{cat} flops down",
    "cat_ambushes": "{cat} chatters, and sets off",
    "cat_reels": "{cat} wails, dazzled",
    "cat_frolics": "{cat} chirrups at the yarn",
    "cat_gloats": "{cat} chuckles",
    "cat_yowl": "{cat} pounces",
    "kitten_mews": "{cat} mews",
    "night_cat_roars": "The Night Cat roars",
    "cat_growl": "{cat} growls",
    "cat_sniffs": "{cat} sniffs about",
    "cat_snores": "{cat} snores",
    "cat_purrs": "{cat} purrs",
    "flare": "Your lantern flares",
    "no_oil": "Your lantern clicks, dry",
    "refill": "Oil glugs",
    "shrine_ready": "A shrine chimes",
    "bones_crack": "Bones crack loudly",
    "ice_cracks": "Ice cracks loudly",
    "yarn_rolls": "Yarn rolls",
    "yarn_stops": "Yarn bumps a wall",
    "grate_sighs": "The grate sighs",
    "flap_swings": "A cat flap swings",
    "golden_fish": "The golden fish chimes",
    "moon_comes": "Glass sings: the moon is coming",
    "moon_goes": "Glass fades: the moon has gone",
    "beacon_fed": "A horn calls: a beacon is fed",
    "beacon_lit": "A beacon bursts into flame",
    "beacon_unfed": "The beacon rings hollow",
    "beacon_missed": "The beacon gutters",
}
"""By sound. The shutter and the nudge of the yarn only echo the player's own hand."""
WARNINGS = {"cat_wonders", "cat_spots", "cat_ambushes", "night_cat_roars", "moon_comes"}
"""These are said last in their frame, so that nothing of the same frame displaces them."""
AT_THE_GATE: dict[str, str] = {
    EventKind.GATE_OPENED: "A bell tolls at the gate",
    EventKind.GATE_SHUT: "The gate rattles",
}
PAWS, HEAVY_PAWS = "Soft paws", "Heavy paws shake the ground"
HUM, HEART, BIRDS = "The gate hums", "Your heart pounds", "Birds sing"


class SoundCaptions:
    def __init__(self, captions: Captions, game: NineLivesSnapshot) -> None:
        """Whoever owns `captions` also updates it."""
        self._captions = captions
        self._game = game
        self._noises = Noises(game)

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            if words := AT_THE_GATE.get(event.kind):
                self._captions.say(words, self._way_to(self._game.gate), urgent=True)
            elif event.kind == EventKind.BEATEN:
                self._captions.say(BIRDS)
        self._announce(self._noises.of(events))

    def update(self) -> None:
        """Lasting sounds take what lines are left, the most pressing first."""
        game = self._game
        self._announce(self._noises.of_passing())
        if game.outcome is not None:
            return
        loops = self._noises.lasting()
        noises = [next(iter(loops[sound].values())) for sound in LOOPS if sound in loops]
        lasting = [(_words_for(noise), noise.place) for noise in noises]
        if cat := self._nearest_walker({noise.cat for noise in noises}):
            lasting.append((HEAVY_PAWS if is_huge(cat) else PAWS, (cat.x, cat.z)))
        if game.gate_open and game.player.distance_to(*game.gate) < HUM_REACH:
            lasting.append((HUM, game.gate))
        if game.hearts == 1 < game.rules.hearts:
            lasting.append((HEART, None))
        for words, place in lasting:
            self._captions.say(words, self._way_to(place), LASTING_SECONDS)

    def _announce(self, noises: Sequence[Noise]) -> None:
        for noise in sorted(noises, key=lambda noise: noise.sound in WARNINGS):
            if noise.sound in WORDS:
                self._captions.say(_words_for(noise), self._way_to(noise.place), urgent=True)

    def _nearest_walker(self, named: Container[Cat | None]) -> Cat | None:
        """Of those in earshot that no growl, sniff or purr has already named."""
        player = self._game.player
        gaps = {
            cat: player.distance_to(cat.x, cat.z) / carry_of(cat)
            for cat in self._game.cats
            if (cat.x, cat.z) != (cat.previous_x, cat.previous_z) and cat not in named
        }
        return min((c for c in gaps if gaps[c] < STEP_REACH), key=gaps.__getitem__, default=None)

    def _way_to(self, place: Point | None) -> Point | None:
        player = self._game.player
        return place and (place[0] - player.x, place[1] - player.z)


def _words_for(noise: Noise) -> str:
    cat = noise.cat
    shrunk = cat and cat.kind is CatKind.NIGHT_CAT and not is_huge(cat)
    return WORDS[noise.sound].format(cat=KITTEN if shrunk else cat and NAMES[cat.kind])
