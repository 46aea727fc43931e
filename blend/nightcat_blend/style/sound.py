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


@dataclass(frozen=True)
class NineLivesMusic(Section):
    NAME = "nine_lives_music"

    tempo: Annotated[float, Range(90, 150)]
    midnight_tempo: Annotated[float, Range(100, 160)]
    dawn_tempo: Annotated[float, Range(70, 130)]


@dataclass(frozen=True)
class NineLivesPeaks(Section):
    NAME = "nine_lives_peaks"

    tiptoe_tune: Peak
    tiptoe_steps: Peak
    tiptoe_doubt: Peak
    tiptoe_hunt: Peak
    tiptoe_gate: Peak
    midnight_slumber: Peak
    midnight_prowl: Peak
    midnight_fury: Peak
    midnight_hunt: Peak
    dawn_tune: Peak
    dawn_birds: Peak
    cat_wonders: Peak
    cat_spots: Peak
    cat_seeks: Peak
    cat_gives_up: Peak
    cat_yawns: Peak
    cat_settles: Peak
    cat_ambushes: Peak
    cat_reels: Peak
    cat_frolics: Peak
    cat_gloats: Peak
    kitten_mews: Peak
    cat_snores: Peak
    cat_sniffs: Peak
    cat_purrs: Peak
    night_cat_roars: Peak
    night_cat_step: Peak
    shade: Peak
    unshade: Peak
    flare: Peak
    no_oil: Peak
    refill: Peak
    shrine_ready: Peak
    bones_crack: Peak
    ice_cracks: Peak
    yarn_nudged: Peak
    yarn_rolls: Peak
    yarn_stops: Peak
    grate_sighs: Peak
    flap_swings: Peak
    golden_fish: Peak
    moon_comes: Peak
    moon_goes: Peak
    star: Peak
    beacon_fed: Peak
    beacon_lit: Peak
    beacon_unfed: Peak
    beacon_missed: Peak
