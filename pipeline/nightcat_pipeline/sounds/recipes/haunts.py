"""Blinky and Inky. All mono, so that they can be placed."""

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import glass
from nightcat_pipeline.sounds.instruments.breath import breath, whisper, whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import AH, OO, Formant, throat, vibrato
from nightcat_pipeline.sounds.signals import (
    RATE,
    Signal,
    curve,
    envelope,
    exp_decay,
    lowpass,
    noise,
    saturated,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

WHISPERS = (
    "ah ee s ee ee oo oo oo",
    "s . t eh ee ee h ee ee ah",
    "s oh oo . k l oh oh oo s s",
    "h ah sh sh sh",
)
"""I see you; stay here; so close; hush."""
WHISPER_SECONDS = 7.5
SOB_SECONDS = 9.0
CRIES = ((0.0, 3, "A4", 1.15), (2.9, 5, "C5", 0.9), (6.0, 2, "G4", 1.5))
"""(start, catches of the breath, note, length of the wail that follows)"""
GASP_SECONDS, CATCH_SECONDS = 0.42, 0.21
SHRIEK = ("D5", "Eb5", "G#5", "A5", "Eb6")


def blinky_whisper(context: Context) -> Signal:
    """Words, and a deeper mouth that says them again: it never falls silent, so never hides."""
    track = Track(WHISPER_SECONDS)
    for after, size, height in ((0.0, 1.0, 1.0), (0.9, 1.3, 0.3)):
        lines = [whisper(context.rng, words, size) for words in WHISPERS]
        pause = (WHISPER_SECONDS - sum(map(len, lines)) / RATE) / len(lines)
        at = after
        for line in lines:
            track.add(at, line, height)
            at += len(line) / RATE + pause
    return track.signal


def blinky_arrives(context: Context) -> Signal:
    """A long moan, from two throats a semitone apart."""
    track = Track(2.2)
    t = timeline(2.0)
    bend = curve(t, [(0, 0.84), (0.8, 1.0), (2.0, 0.75)]) * vibrato(t, 0.012, 4.5)
    for name in ("A3", "Bb3"):
        track.add(0, throat(context.pitch(name) * bend, OO) * envelope(t, 0.7, 1.1), 0.5)
    track.add(0, whoosh(context.rng, 1600, 500, 2.0, 0.35), 0.5)
    return track.signal


def blinky_touch(context: Context) -> Signal:
    """A cold blow, then its breath and voice are sucked away."""
    track = Track(1.8)
    track.add(0, thump(context.pitch("D2"), 0.16), 0.45)
    track.add(0, whisper(context.rng, "h ah ah ah h sh sh"), 0.8)
    track.add(0.1, whoosh(context.rng, 3000, 300, 1.3, 0.2), 0.6)
    t = timeline(1.3)
    for name in ("G#4", "A4", "D5"):
        hertz = context.pitch(name) * curve(t, [(0.1, 1), (1.3, 0.45)]) * vibrato(t, 0.02, 7)
        track.add(0.02, throat(hertz, AH) * envelope(t, 0.04, 1.1), 0.25)
    return track.signal


def apparition(context: Context) -> Signal:
    """A stab of voices in a cluster, which bends upward, over a boom and ringing glass."""
    rng = context.rng
    track = Track(2.2)
    t = timeline(1.6)
    for name in SHRIEK:
        hertz = context.pitch(name) * curve(t, [(0, 0.94), (0.06, 1), (1.6, 1.07)])
        voice = throat(hertz * vibrato(t, 0.015, rng.uniform(7, 11)), [(1300.0, 0.8, 1.0)])
        track.add(0, voice * exp_decay(t, 0.45, attack=0.015), 0.5)
    track.add(0, thump(context.pitch("D2"), 0.25), 0.3)
    track.add(0, puff(rng, 2600, 0.16, attack=0.01), 0.5)
    track.add(0.01, glass(context.pitch("G#6"), 2.0), 0.3)
    return saturated(track.signal, 2.0)


def inky_sobs(context: Context) -> Signal:
    """Three times: a shuddering gasp, "huh-huh-huh", and a wail that sinks."""
    rng = context.rng
    track = Track(SOB_SECONDS)
    for start, catches, name, wail in CRIES:
        t = timeline(GASP_SECONDS)
        shudder = 1 - 0.7 * np.sin(np.pi * 9 * t) ** 2
        track.add(start, whoosh(rng, 1300, 2300, GASP_SECONDS, 0.7) * shudder, 0.6)
        at, hertz = start + GASP_SECONDS + 0.05, context.pitch(name)
        for catch in range(catches):
            track.add(at, _sob(rng, hertz * (1.12 - 0.03 * catch), 0.16, 0.88), 0.9 - 0.08 * catch)
            at += CATCH_SECONDS * rng.uniform(0.9, 1.1)
        track.add(at, _sob(rng, hertz * 1.15, wail, 0.66))
    return track.signal


def _sob(rng: np.random.Generator, hertz: float, seconds: float, sinks_to: float) -> Signal:
    """It starts on breath alone. The voice cracks upward, trembles, and the mouth closes."""
    t = timeline(seconds)
    pitch = hertz * curve(t, [(0, 0.85), (0.2 * seconds, 1), (seconds, sinks_to)])
    pitch *= vibrato(t, 0.035 * t / seconds, 7) * (1 + 0.015 * noise(rng, seconds, lowpass(40)))
    jaw = curve(t, [(0, 800), (seconds, 430)])
    mouth: list[Formant] = [(jaw, 0.5, 1.0), (1.7 * jaw, 0.3, 0.45), (2800.0, 0.2, 0.1)]
    voice = throat(pitch, mouth) * envelope(t, min(0.3 * seconds, 0.12), 0.6 * seconds)
    air = breath(rng, t, [(2 * jaw, 0.5, 1.0)]) * envelope(t, 0.015, 0.8 * seconds)
    return voice * vibrato(t, 0.25, 7) + 0.3 * air
