"""The ghost, hurt and frightened."""

from nightcat_pipeline.sounds.instruments.bells import music_box
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import theremin, vibrato
from nightcat_pipeline.sounds.signals import Signal, clock, curve, soft_edges
from nightcat_pipeline.sounds.studio import Studio
from nightcat_pipeline.sounds.track import Track

HEARTBEAT_SECONDS = 0.625
SECOND_BEAT = 0.2


def hit(studio: Studio) -> Signal:
    """A swipe and a thud, a small falling "ooh", and the lantern's glass jangling in discord."""
    track = Track(1.0)
    track.add(0, puff(studio.dice, 1500, 0.035), 0.6)
    track.add(0, thump(studio.pitch("D2"), 0.08))
    t = clock(0.4)
    fall = curve(t, [(0, studio.pitch("A5")), (0.4, studio.pitch("D4"))])
    track.add(0.04, theremin(fall * vibrato(t, 0.04, 14)) * soft_edges(t, 0.03, 0.3), 0.35)
    for n, name in enumerate(("D6", "G#5", "Eb6")):
        track.add(0.02 + 0.035 * n, music_box(studio.pitch(name), 0.6), 0.22)
    return track.signal


def heartbeat(studio: Studio) -> Signal:
    """Lub-dub, at 96 a minute."""
    track = Track(HEARTBEAT_SECONDS)
    for at, hertz, force in ((0.02, 62, 1.0), (0.02 + SECOND_BEAT, 78, 0.7)):
        track.add(at, thump(hertz, 0.04, attack=0.012), force)
        track.add(at, puff(studio.dice, 240, 0.025, attack=0.012), 0.4 * force)
    return track.signal
