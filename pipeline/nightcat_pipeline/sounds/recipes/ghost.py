"""The ghost, hurt and frightened."""

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import music_box
from nightcat_pipeline.sounds.instruments.drums import heart_thump, puff, thump
from nightcat_pipeline.sounds.instruments.voices import theremin, vibrato
from nightcat_pipeline.sounds.recipes.waltz import waltz_clock
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, timeline
from nightcat_pipeline.sounds.track import Track

BEATS_PER_PULSE = 1.5
LUB_DUB = ((0.0, 62, 1.0), (0.5, 78, 0.7))
"""(beat, hertz, force)"""


def hit(context: Context) -> Signal:
    """A swipe and a thud, a small falling "ooh", and the lantern's glass jangling in discord."""
    track = Track(1.0)
    track.add(0, puff(context.rng, 1500, 0.045), 0.9)
    track.add(0, thump(context.pitch("D2"), 0.07), 0.75)
    track.add(0, thump(context.pitch("A3"), 0.03), 0.5)
    t = timeline(0.4)
    fall = curve(t, [(0, context.pitch("A5")), (0.4, context.pitch("D4"))])
    track.add(0.04, theremin(fall * vibrato(t, 0.04, 14)) * envelope(t, 0.03, 0.3), 0.5)
    for n, name in enumerate(("D6", "G#5", "Eb6")):
        track.add(0.02 + 0.035 * n, music_box(context.pitch(name), 0.6), 0.22)
    return track.signal


def heartbeat(context: Context) -> Signal:
    """Lub-dub. As long as the waltz, so that it keeps time with the chase's drum."""
    clock = waltz_clock(context)
    track = Track(clock.seconds)
    for beat in np.arange(0, clock.beats, BEATS_PER_PULSE):
        for after, hertz, force in LUB_DUB:
            track.add(clock.time(float(beat) + after), heart_thump(hertz), force)
    return track.signal
