"""The cats' paws, growls and yowls, each heard from where the cat is."""

import math
from collections.abc import Sequence
from itertools import cycle

from nightcat.games.night_cat.sim import NightCatSnapshot
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import Heard, heard_by
from nightcat.scene.sound.soundtrack import Soundtrack
from nightcat.sim.core import Body

STEPS = ("cat_step_1", "cat_step_2", "cat_step_3", "cat_step_4")
GROWL_RATES = (1.0, 0.89, 1.12)
"""Only as many cats are heard as there are rates here: the nearest, each at its own pitch."""
STEPS_PER_STRIDE = 2
"""It trots, so its paws land in pairs."""
STEP_REACH = 18.0
GROWL_REACH = 14.0
PROWLING_GROWL = 0.4
"""A cat that is not hunting only grumbles."""
GROWL_FADE = 0.35


class CatSounds:
    def __init__(self, mixer: Mixer, soundtrack: Soundtrack, game: NightCatSnapshot) -> None:
        mixer.load([*STEPS, "cat_yowl"])
        self._mixer = mixer
        self._step_length: float = mixer.assets.style("cat")["stride"] / STEPS_PER_STRIDE
        self._paws = cycle(STEPS)
        self._growls = [
            soundtrack.loop("cat_growl", placed=True, rate=rate) for rate in GROWL_RATES
        ]
        self.restart(game)

    def restart(self, game: NightCatSnapshot) -> None:
        self._game = game
        self._were_at = [(cat.x, cat.z) for cat in game.cats]
        # Staggered, so that a pack does not march.
        self._walked = [self._step_length * n / len(game.cats) for n in range(len(game.cats))]
        self._growlers: list[int | None] = [None] * len(self._growls)
        self.nearest = math.inf
        """How far off the nearest cat was at the last update."""

    def pounce(self, index: int) -> None:
        self._mixer.play("cat_yowl", pan=self._heard(self._game.cats[index], STEP_REACH).pan)

    def update(self, *, playing: bool) -> None:
        player, cats = self._game.player, self._game.cats
        distances = [math.hypot(cat.x - player.x, cat.z - player.z) for cat in cats]
        self.nearest = min(distances, default=math.inf)
        by_distance = sorted(range(len(cats)), key=distances.__getitem__)
        audible = by_distance[: len(self._growls)] if playing else []
        self._tread(audible)
        self._growl(audible)

    def _tread(self, audible: Sequence[int]) -> None:
        for index, cat in enumerate(self._game.cats):
            walked = self._walked[index] + math.dist(self._were_at[index], (cat.x, cat.z))
            self._were_at[index] = cat.x, cat.z
            self._walked[index] = walked % self._step_length
            if walked >= self._step_length and index in audible:
                step = self._heard(cat, STEP_REACH)
                if step.volume > 0:
                    self._mixer.play(next(self._paws), *step)

    def _growl(self, audible: Sequence[int]) -> None:
        """A cat keeps its voice for as long as it stays among the nearest."""
        newcomers = (index for index in audible if index not in self._growlers)
        for slot, voice in enumerate(self._growls):
            index = self._growlers[slot]
            if index not in audible:
                index = self._growlers[slot] = next(newcomers, None)
            if index is None:
                voice.fade_to(0.0, GROWL_FADE)
                continue
            cat = self._game.cats[index]
            volume, pan, muffle = self._heard(cat, GROWL_REACH)
            volume *= 1.0 if cat.hunting else PROWLING_GROWL
            voice.follow(Heard(volume, pan, muffle), GROWL_FADE)

    def _heard(self, cat: Body, reach: float) -> Heard:
        return heard_by(self._game.player, (cat.x, cat.z), self._game.setup.level, reach)
