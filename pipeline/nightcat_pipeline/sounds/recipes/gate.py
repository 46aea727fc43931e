"""The blood gate."""

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, church_bell, music_box
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import AH, drone, throat, vibrato
from nightcat_pipeline.sounds.signals import Signal, envelope, timeline
from nightcat_pipeline.sounds.track import Track

TOLL_AT = 0.35
"""After the last fish has had its say."""
HUM_SECONDS = 4.0
HUM_PARTIALS = ((1, 0.7), (2, 1.0), (3, 0.6), (4, 0.5), (6, 0.3), (8, 0.16), (12, 0.08))
"""(harmonic, height). Only octaves and fifths, which sit under any chord of the music."""


def gate_open(context: Context) -> Signal:
    """A rush of air, a great bell, then a ghostly choir with sparks rising out of it."""
    track = Track(4.0, stereo=True)
    track.add(0, puff(context.rng, 700, 0.3, attack=TOLL_AT), 0.3)
    track.add(TOLL_AT, thump(context.pitch("D2"), 0.2), 0.5)
    track.add(TOLL_AT, church_bell(context.pitch("D3"), 3.5))
    t = timeline(2.4)
    for name, pan in (("D3", 0.0), ("A3", -0.6), ("D4", 0.6), ("F4", -0.3), ("A4", 0.3)):
        hertz = context.pitch(name) * vibrato(t, 0.008, context.rng.uniform(4.5, 6))
        track.add(TOLL_AT, throat(hertz, AH) * envelope(t, 0.7, 1.5), 0.2, pan)
    for n, name in enumerate(("D5", "F5", "A5", "C#6", "D6", "F6", "A6")):
        spark = music_box(context.pitch(name), 1.4)
        track.add(TOLL_AT + 0.4 + 0.09 * n, spark, 0.2, 0.25 * n - 0.75)
    return track.signal


def gate_hum(context: Context) -> Signal:
    return drone(context.rng, context.pitch("D2"), HUM_PARTIALS, HUM_SECONDS)


def gate_shut(context: Context) -> Signal:
    """Two falling knocks, "uh-uh", and the rattle of a latch."""
    track = Track(0.8)
    for at, name in ((0.0, "A3"), (0.16, "Eb3")):
        hertz = context.pitch(name)
        track.add(at, thump(hertz, 0.04), 0.7)
        track.add(at, bones(2 * hertz), 0.7)
        for rattle in (0.02, 0.05):
            track.add(at + rattle, puff(context.rng, 2200, 0.008), 0.25)
    return track.signal
