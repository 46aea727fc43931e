"""Buttons."""

from nightcat_pipeline.sounds.instruments.bells import bones
from nightcat_pipeline.sounds.signals import Signal, ring
from nightcat_pipeline.sounds.studio import Studio
from nightcat_pipeline.sounds.track import Track


def click(studio: Studio) -> Signal:
    """Two wooden knocks, rising."""
    track = Track(0.4)
    track.add(0, bones(studio.pitch("A4")), 0.8)
    track.add(0.045, bones(studio.pitch("D5")))
    return track.signal


def hover(studio: Studio) -> Signal:
    return ring(studio.pitch("A5"), [(1, 1, 0.018), (2, 0.2, 0.01)], 0.12, attack=0.004)
