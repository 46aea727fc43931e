"""The music, the room that it is heard in, and how loud each sound is."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Range, Section

Peak = Annotated[float, Range(-60, -1)]
"""Decibels below full scale."""
RingSeconds = Annotated[float, Range(0.3, 5)]
ReverbAmount = Annotated[float, Range(0, 2)]
VoiceLevel = Annotated[float, Range(0, 3)]
"""How loud one voice of an ambience is against the others. 0 leaves it out."""


@dataclass(frozen=True)
class Music(Section):
    NAME = "music"

    key: Annotated[int, Range(-6, 6)]
    tempo: Annotated[float, Range(110, 200)]
    looseness: Annotated[float, Range(0, 1)]


@dataclass(frozen=True)
class Reverb(Section):
    NAME = "reverb"

    seconds: RingSeconds
    amount: ReverbAmount


@dataclass(frozen=True)
class Ambience(Section):
    NAME = "ambience"
    IN_GAME = True  # A theme that changes this table is heard with it.

    wind: VoiceLevel
    crickets: VoiceLevel
    owl: VoiceLevel
    leaves: VoiceLevel
    frogs: VoiceLevel
    fountain: VoiceLevel
    draught: VoiceLevel
    clacks: VoiceLevel
    whispers: VoiceLevel
    thin_wind: VoiceLevel
    creaks: VoiceLevel
    tinkles: VoiceLevel
    drips: VoiceLevel
    stirrings: VoiceLevel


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


@dataclass(frozen=True)
class Dirge(Section):
    NAME = "dirge"

    tempo: Annotated[float, Range(36, 72)]
    sourness: Annotated[float, Range(0, 2)]


@dataclass(frozen=True)
class CryptReverb(Section):
    NAME = "crypt_reverb"

    seconds: RingSeconds
    amount: ReverbAmount


@dataclass(frozen=True)
class CryptAmbience(Section):
    NAME = "crypt_ambience"
    IN_GAME = True  # As [ambience].

    drips: VoiceLevel
    stirrings: VoiceLevel


@dataclass(frozen=True)
class GhostMazePeaks(Section):
    NAME = "ghost_maze_peaks"

    dirge_tune: Peak
    dirge_chant: Peak
    dirge_dread: Peak
    crypt: Peak
    blinky_whisper: Peak
    blinky_arrives: Peak
    blinky_touch: Peak
    apparition: Peak
    inky_sobs: Peak
    blackout: Peak
    relight: Peak
    spikes_warning: Peak
    spikes_strike: Peak
    wound: Peak
    pulse: Peak
    sign_open: Peak
    sign_letter: Peak
    crypt_exit: Peak
    descent: Peak
    daybreak: Peak
    requiem: Peak


@dataclass(frozen=True)
class Tarantella(Section):
    NAME = "tarantella"

    tempo: Annotated[float, Range(100, 170)]


@dataclass(frozen=True)
class MazeEscapePeaks(Section):
    NAME = "maze_escape_peaks"

    tarantella_tune: Peak
    tarantella_band: Peak
    tarantella_danger: Peak
    spinach: Peak
    carrot: Peak
    poop: Peak
    wine: Peak
    ice: Peak
    sword: Peak
    effect_fading: Peak
    effect_over: Peak
    hole_swirl: Peak
    holes_wake: Peak
    hole_split: Peak
    hole_gone: Peak
    hole_thaws: Peak
    fall: Peak
    call_for_help: Peak
    revival: Peak
    portal_hum: Peak
    getaway: Peak
    ready_steady: Peak
    victory: Peak
    defeat: Peak
