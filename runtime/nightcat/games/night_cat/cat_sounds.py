"""The cats' paws, growls and yowls, each heard from where the cat is."""

import math
from itertools import cycle

from nightcat.games.night_cat.sim import NightCatSnapshot
from nightcat.scene.sound.crowd import (
    CAT_STEPS,
    CHORUS_FADE,
    GROWL_REACH,
    STEP_REACH,
    Chorus,
    Footfalls,
)
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import Heard, heard_by
from nightcat.scene.sound.soundtrack import Soundtrack
from nightcat.sim.core import Body

GROWL_RATES = (1.0, 0.89, 1.12)
"""Only as many cats are heard as there are rates here: the nearest, each at its own pitch."""
PROWLING_GROWL = 0.4
"""A cat that is not hunting only grumbles."""


class CatSounds:
    def __init__(self, mixer: Mixer, soundtrack: Soundtrack, game: NightCatSnapshot) -> None:
        mixer.load([*CAT_STEPS, "cat_yowl"])
        self._mixer = mixer
        self._stride: float = mixer.assets.style("cat")["stride"]
        self._paws = cycle(CAT_STEPS)
        self._growls = [
            soundtrack.loop("cat_growl", placed=True, rate=rate) for rate in GROWL_RATES
        ]
        self.restart(game)

    def restart(self, game: NightCatSnapshot) -> None:
        self._game = game
        self._footfalls = Footfalls(game.cats)
        self._chorus = Chorus(self._growls)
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
        for index in self._footfalls.fallen(lambda _: self._stride):
            if index in audible and (step := self._heard(cats[index], STEP_REACH)).volume > 0:
                self._mixer.play(next(self._paws), *step)
        for index, voice in self._chorus.cast(audible):
            volume, pan, muffle = self._heard(cats[index], GROWL_REACH)
            volume *= 1.0 if cats[index].hunting else PROWLING_GROWL
            voice.follow(Heard(volume, pan, muffle), CHORUS_FADE)

    def _heard(self, cat: Body, reach: float) -> Heard:
        return heard_by(self._game.player, (cat.x, cat.z), self._game.setup.level, reach)
