"""What a cat of Nine Lives is thinking. All mono, and at the stalker's pitch.

A mood that means danger rises, and one that means safety falls.
"""

from collections.abc import Sequence

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, celesta, iron, marimba, music_box
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.strings import pizzicato
from nightcat_pipeline.sounds.instruments.voices import Formant, throat, vibrato
from nightcat_pipeline.sounds.instruments.winds import horn
from nightcat_pipeline.sounds.signals import (
    TAU,
    Signal,
    bandpass,
    curve,
    envelope,
    lowpass,
    noise,
    phase,
    saturated,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

SNORE_SECONDS, SNIFF_SECONDS, PURR_SECONDS = 3.0, 3.0, 2.0
ROAR_SECONDS = 1.6
PURR_HERTZ = 26


def _meow(
    seconds: float,
    pitches: Sequence[float],
    jaws: Sequence[float],
    roll: float = 0.0,
    wobble: float = 0.008,
) -> Signal:
    """It glides evenly through the pitches and the jaw's resonances. `roll` makes it an "rrr"."""
    t = timeline(seconds)
    hertz, jaw = (
        curve(t, list(zip(np.linspace(0, seconds, len(each)), each, strict=True)))
        for each in (pitches, jaws)
    )
    mouth: list[Formant] = [(jaw, 0.5, 1.0), (1000 + 1.1 * jaw, 0.25, 0.5)]
    rolled = 1 - roll * np.sin(np.pi * 31 * t) ** 2
    cry: Signal = throat(hertz * vibrato(t, wobble, 8), mouth) * rolled
    return cry * envelope(t, 0.15 * seconds, 0.35 * seconds)


def _sniffs(context: Context, track: Track, at: float, count: int) -> None:
    for n in range(count):
        track.add(at + 0.13 * n, whoosh(context.rng, 1500, 2800 + 200 * n, 0.1, 0.7))


def cat_wonders(context: Context) -> Signal:
    """The question mark: "mrrp?", and two notes that leap a tritone. It is over in 0.4 s."""
    track = Track(0.9)
    track.add(0, _meow(0.3, (370, 390, 740), (450, 700, 1300), roll=0.5))
    for at, name in ((0.0, "D5"), (0.13, "G#5")):
        track.add(at, marimba(context.pitch(name)), 0.7)
    return track.signal


def cat_spots(context: Context) -> Signal:
    """The exclamation mark: a stab of brass, a spit and a shriek."""
    track = Track(0.9)
    track.add(0, thump(context.pitch("D3"), 0.04), 0.5)
    for name in ("D4", "G#4", "D5", "Eb5"):
        track.add(0, horn(context.pitch(name), 0.2), 0.45)
    track.add(0, puff(context.rng, 3200, 0.05), 0.9)
    track.add(0.08, _meow(0.45, (700, 1050, 1100, 980), (1100, 1900, 1500), roll=0.3), 0.9)
    return saturated(track.signal, 1.6)


def cat_seeks(context: Context) -> Signal:
    """Three sniffs, and a low "hm?"."""
    track = Track(0.9)
    _sniffs(context, track, 0, 3)
    track.add(0.45, _meow(0.3, (260, 250, 340), (350, 450)), 0.55)
    return track.signal


def cat_gives_up(context: Context) -> Signal:
    """A snort, a grumble that sinks, and the question's two notes resolved."""
    track = Track(1.2)
    track.add(0, whoosh(context.rng, 1500, 600, 0.16, 0.2), 0.6)
    track.add(0.1, _meow(0.5, (400, 330, 220), (800, 600, 350), roll=0.35), 0.8)
    for at, name in ((0.1, "A3"), (0.36, "D3")):
        track.add(at, pizzicato(context.pitch(name)), 0.7)
    return track.signal


def cat_yawns(context: Context) -> Signal:
    """Wide and breathy, and its jaws click shut."""
    track = Track(1.2)
    track.add(0, whoosh(context.rng, 900, 1900, 0.6, 0.7), 0.5)
    track.add(0.25, _meow(0.7, (620, 840, 560, 330), (900, 1600, 1100, 450)), 0.8)
    track.add(0.98, puff(context.rng, 1700, 0.007), 0.6)
    return track.signal


def cat_settles(context: Context) -> Signal:
    """It flops down, and sighs."""
    track = Track(1.0)
    track.add(0, thump(120, 0.04, attack=0.015), 0.6)
    track.add(0.1, whoosh(context.rng, 1200, 450, 0.8, 0.25))
    return track.signal


def cat_ambushes(context: Context) -> Signal:
    """The chatter that a cat makes at a bird, and a dash up the xylophone."""
    track = Track(1.0)
    for n in range(5):
        track.add(0.075 * n, _meow(0.05, (820, 700), (1700, 1300)), 0.8)
    for n, name in enumerate(("A5", "Bb5", "B5", "C6", "C#6", "D6")):
        track.add(0.38 + 0.04 * n, bones(context.pitch(name)), 0.7)
    track.add(0.36, whoosh(context.rng, 700, 3000, 0.4, 0.6), 0.5)
    return track.signal


def cat_reels(context: Context) -> Signal:
    """A woozy wail, and stars that circle its head."""
    track = Track(2.0)
    track.add(0.1, _meow(0.9, (760, 600, 400), (1400, 900, 500), wobble=0.1), 0.8)
    for n, name in enumerate(("A6", "F6", "D6") * 3):
        track.add(0.15 + 0.13 * n, music_box(context.pitch(name), 0.5), 0.6 * 0.88**n)
    return track.signal


def cat_frolics(_studio: Context) -> Signal:
    """Two happy chirrups, and the bell on its collar."""
    track = Track(1.0)
    for at, top in ((0.0, 900), (0.42, 1050)):
        track.add(at, _meow(0.2, (600, top, 0.9 * top), (700, 1300, 900), roll=0.8))
        for shake in (0.17, 0.24):
            track.add(at + shake, iron(2700, 0.04), 0.4)
    return track.signal


def cat_gloats(context: Context) -> Signal:
    """It waits for the yowl of the pounce to pass. Then a smug chuckle, and two licks."""
    track = Track(1.9)
    for n, hertz in enumerate((520, 465, 415)):
        track.add(0.6 + 0.17 * n, _meow(0.13, (hertz, 0.9 * hertz), (1000, 700)), 0.9)
    for at in (1.25, 1.55):
        track.add(at, whoosh(context.rng, 800, 2300, 0.2, 0.7), 0.5)
    return track.signal


def kitten_mews(context: Context) -> Signal:
    """It shrinks down a celesta's scale while its last roar dies, and what is left says "mew"."""
    track = Track(4.0)
    for n, name in enumerate(("D7", "A6", "F#6", "D6", "A5", "F#5", "D5")):
        track.add(0.9 + 0.09 * n, celesta(context.pitch(name)), 0.3)
    for at, seconds in ((1.9, 0.3), (2.4, 0.45)):
        track.add(at, _meow(seconds, (1050, 1400, 1300, 1000), (1500, 2500, 1300)))
    return track.signal


def cat_snores(context: Context) -> Signal:
    """A rattling breath in, and a whistle out."""
    track = Track(SNORE_SECONDS)
    t = timeline(1.15)
    flap = curve(t, [(0, 38), (1.15, 56)])
    nose = throat(flap, [(curve(t, [(0, 380), (1.15, 650)]), 0.6, 1.0), (1500.0, 0.3, 0.3)])
    air = noise(context.rng, 1.15, bandpass(900, 0.6)) * (1 + np.sin(phase(flap)))
    track.add(0, saturated(nose + 0.15 * air, 1.8) * envelope(t, 0.6, 0.25))
    track.add(1.4, whoosh(context.rng, 1700, 800, 1.2, 0.25), 0.3)
    t = timeline(0.9)
    whistle = np.sin(phase(curve(t, [(0, 1500), (0.9, 950)]) * vibrato(t, 0.015, 9)))
    track.add(1.45, whistle * envelope(t, 0.2, 0.6), 0.16)
    return track.signal


def cat_sniffs(context: Context) -> Signal:
    track = Track(SNIFF_SECONDS)
    for at, count in ((0.1, 2), (0.9, 4), (2.1, 3)):
        _sniffs(context, track, at, count)
    return track.signal


def cat_purrs(context: Context) -> Signal:
    t = timeline(PURR_SECONDS)
    flutter = np.sin(np.pi * PURR_HERTZ * t) ** 6
    chest = np.sin(TAU * 5 * PURR_HERTZ * t) + 2 * noise(
        context.rng, PURR_SECONDS, bandpass(420, 0.7)
    )
    breaths = curve(t, [(0, 0.2), (0.4, 0.7), (0.85, 0.2), (1.3, 1), (PURR_SECONDS, 0.2)])
    purr: Signal = chest * flutter * breaths
    return purr


def night_cat_roars(context: Context) -> Signal:
    """Two throats a tritone apart, torn by noise."""
    rng = context.rng
    t = timeline(ROAR_SECONDS)
    effort = curve(t, [(0, 0.3), (0.2, 1), (0.8, 0.85), (ROAR_SECONDS, 0)])
    hertz = (65 + 95 * effort) * (1 + 0.12 * noise(rng, ROAR_SECONDS, lowpass(60)))
    mouth: list[Formant] = [(300 + 520 * effort, 0.45, 1.0), (900 + 700 * effort, 0.35, 0.7)]
    throats = throat(hertz, mouth) + 0.6 * throat(1.41 * hertz, mouth)
    rasp = 0.7 * effort * noise(rng, ROAR_SECONDS, bandpass(1300, 0.8))
    rattle = 0.7 + 0.3 * np.sin(phase(20 + 14 * effort))
    return saturated((throats + rasp) * rattle, 3) * envelope(t, 0.06, 0.8)


def night_cat_step(context: Context) -> Signal:
    """The ground shakes, and grit jumps."""
    rng = context.rng
    track = Track(0.6)
    track.add(0, thump((58, 66)[context.variant], 0.07, attack=0.008), 0.8)
    track.add(0, puff(rng, 330, 0.05, attack=0.008))
    for at in (0.05, 0.09, 0.16):
        track.add(at + rng.uniform(0, 0.02), puff(rng, rng.uniform(1200, 2200), 0.007), 0.35)
    return track.signal
