"""The music, the room that it is heard in, and how loud each sound is."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Range, Section

Peak = Annotated[float, Range(-60, -1)]
"""Decibels below full scale."""


@dataclass(frozen=True)
class Music(Section):
    NAME = "music"

    key: Annotated[int, Range(-6, 6)]
    tempo: Annotated[float, Range(110, 200)]
    looseness: Annotated[float, Range(0, 1)]


@dataclass(frozen=True)
class Reverb(Section):
    NAME = "reverb"

    seconds: Annotated[float, Range(0.3, 5)]
    amount: Annotated[float, Range(0, 2)]


@dataclass(frozen=True)
class Ambience(Section):
    NAME = "ambience"

    crickets: Annotated[float, Range(0, 3)]
    owl: Annotated[float, Range(0, 3)]


@dataclass(frozen=True)
class SoundPeaks(Section):
    NAME = "sound_peaks"

    music_lullaby: Peak
    music_prowl: Peak
    music_chase: Peak
    music_escape: Peak
    night: Peak
    cat_step: Peak
    cat_growl: Peak
    cat_yowl: Peak
    pickup: Peak
    hit: Peak
    heartbeat: Peak
    gate_open: Peak
    gate_hum: Peak
    gate_shut: Peak
    start: Peak
    win: Peak
    loss: Peak
    click: Peak
    hover: Peak
