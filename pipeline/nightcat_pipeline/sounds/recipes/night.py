"""A theme's ambience: the voices that its style asks for, each at its level."""

from nightcat_blend.style.sound import Ambience
from nightcat_pipeline.sounds.ambience import SECONDS, air, creatures, relics, water
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.signals import Signal
from nightcat_pipeline.sounds.track import Track

VOICES = (
    *(air.wind, creatures.crickets, creatures.owl),
    *(air.leaves, creatures.frogs, water.fountain),
    *(air.draught, relics.clacks, air.whispers),
    *(air.thin_wind, water.creaks, water.tinkles),
    *(water.drips, relics.stirrings),
)


def night(context: Context) -> Signal:
    ambience = context.style.of(Ambience)
    total = Track(SECONDS, stereo=True).signal
    # Each has its own chances, so that leaving one out does not change the others.
    for voice, rng in zip(VOICES, context.rng.spawn(len(VOICES)), strict=True):
        if level := getattr(ambience, voice.__name__):
            total += level * voice(rng)
    return total
