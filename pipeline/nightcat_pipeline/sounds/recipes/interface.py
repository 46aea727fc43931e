"""Buttons."""

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones
from nightcat_pipeline.sounds.signals import Signal, modal
from nightcat_pipeline.sounds.track import Track


def click(context: Context) -> Signal:
    """Two wooden knocks, rising."""
    track = Track(0.4)
    track.add(0, bones(context.pitch("A4")), 0.8)
    track.add(0.045, bones(context.pitch("D5")))
    return track.signal


def hover(context: Context) -> Signal:
    return modal(context.pitch("A5"), [(1, 1, 0.018), (2, 0.2, 0.01)], 0.12, attack=0.004)
