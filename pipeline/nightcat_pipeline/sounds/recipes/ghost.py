"""The ghost, hurt and frightened."""

import numpy as np

from nightcat_pipeline.sounds.instruments.bells import music_box
from nightcat_pipeline.sounds.instruments.drums import heart_thump, puff, thump
from nightcat_pipeline.sounds.instruments.voices import theremin, vibrato
from nightcat_pipeline.sounds.recipes.waltz import waltz_conductor
from nightcat_pipeline.sounds.signals import Signal, clock, curve, soft_edges
from nightcat_pipeline.sounds.studio import Studio
from nightcat_pipeline.sounds.track import Track

BEATS_PER_PULSE = 1.5
LUB_DUB = ((0.0, 62, 1.0), (0.5, 78, 0.7))
"""(beat, hertz, force)"""


def hit(studio: Studio) -> Signal:
    """A swipe and a thud, a small falling "ooh", and the lantern's glass jangling in discord."""
    track = Track(1.0)
    track.add(0, puff(studio.rng, 1500, 0.045), 0.9)
    track.add(0, thump(studio.pitch("D2"), 0.07), 0.75)
    track.add(0, thump(studio.pitch("A3"), 0.03), 0.5)
    t = clock(0.4)
    fall = curve(t, [(0, studio.pitch("A5")), (0.4, studio.pitch("D4"))])
    track.add(0.04, theremin(fall * vibrato(t, 0.04, 14)) * soft_edges(t, 0.03, 0.3), 0.5)
    for n, name in enumerate(("D6", "G#5", "Eb6")):
        track.add(0.02 + 0.035 * n, music_box(studio.pitch(name), 0.6), 0.22)
    return track.signal


def heartbeat(studio: Studio) -> Signal:
    """Lub-dub. As long as the waltz, so that it keeps time with the chase's drum."""
    conductor = waltz_conductor(studio)
    track = Track(conductor.seconds)
    for beat in np.arange(0, conductor.beats, BEATS_PER_PULSE):
        for after, hertz, force in LUB_DUB:
            track.add(conductor.time(float(beat) + after), heart_thump(hertz), force)
    return track.signal
