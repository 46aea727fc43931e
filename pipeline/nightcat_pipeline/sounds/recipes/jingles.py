"""Short tunes for what happens in a run, in the music's key."""

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import celesta, church_bell, music_box
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.strings import pizzicato
from nightcat_pipeline.sounds.instruments.voices import theremin, vibrato
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, timeline
from nightcat_pipeline.sounds.track import Track

PICKUP_SCALE = ("D6", "E6", "F6", "G6", "A6", "Bb6", "C#7", "D7")
"""Harmonic minor, so that the last but one leans on the last. It lies above the waltz's tune."""


def pickup(context: Context) -> Signal:
    """A bubble's pop, and a chime that flicks up an octave."""
    hertz = context.pitch(PICKUP_SCALE[context.variant])
    track = Track(1.2)
    t = timeline(0.06)
    pop = theremin(curve(t, [(0, hertz / 5), (0.06, hertz / 2)])) * envelope(t, 0.008, 0.03)
    track.add(0, pop, 0.6)
    track.add(0.02, music_box(hertz / 2, 0.5), 0.55)
    track.add(0.085, music_box(hertz, 0.9))
    track.add(0.15, music_box(2 * hertz, 0.4), 0.14)
    return track.signal


def start(context: Context) -> Signal:
    """The lantern catches, and the ghost sets off on tiptoe."""
    track = Track(2.0)
    track.add(0, puff(context.rng, 600, 0.12, attack=0.1), 0.4)
    for n, name in enumerate(("D3", "A3", "D4", "F4")):
        track.add(0.05 + 0.1 * n, pizzicato(context.pitch(name)), 0.8)
    track.add(0.45, music_box(context.pitch("G#5"), 0.5), 0.6)
    track.add(0.55, music_box(context.pitch("A5"), 1.4), 0.9)
    return track.signal


def win(context: Context) -> Signal:
    """B flat, C, and at last D major."""
    track = Track(4.0, stereo=True)
    climbs = (
        (0.0, "Bb2", "Bb4 D5 F5 Bb5"),
        (0.4, "C3", "C5 E5 G5 C6"),
        (0.8, "D3", "D5 F#5 A5 D6 F#6 A6"),
    )
    for at, bass, names in climbs:
        track.add(at, pizzicato(context.pitch(bass)))
        for n, name in enumerate(names.split()):
            track.add(at + 0.1 * n, music_box(context.pitch(name), 1.4), 0.6, 0.22 * n - 0.5)
    home = 1.45
    track.add(home, pizzicato(context.pitch("D2")))
    track.add(home, music_box(context.pitch("D7")), 0.5)
    for n, name in enumerate(("D4", "A4", "D5", "F#5", "A5")):
        track.add(home + 0.015 * n, celesta(context.pitch(name)), 0.4, 0.3 * n - 0.6)
    t = timeline(1.7)
    cheer = curve(t, [(0.1, context.pitch("A4")), (0.65, context.pitch("F#5"))])
    track.add(0.8, theremin(cheer * vibrato(t, 0.014)) * envelope(t, 0.4, 0.8), 0.25)
    return track.signal


def loss(context: Context) -> Signal:
    """Once the hit has passed, the music box runs down, slower and flatter, and the bell tolls."""
    track = Track(5.5, stereo=True)
    at = 0.5
    for n, name in enumerate(("A5", "G#5", "G5", "F5", "E5", "C#5")):
        sag = 1 - 0.0012 * n * n
        track.add(at, music_box(sag * context.pitch(name), 1.4), 0.7 - 0.05 * n, 0.4 - 0.16 * n)
        at += 0.15 * 1.22**n
    track.add(at, church_bell(context.pitch("D3"), 3.2))
    track.add(at, thump(context.pitch("D2"), 0.12), 0.4)
    t = timeline(1.5)
    sigh = curve(t, [(0.2, context.pitch("A4")), (1.2, context.pitch("D4"))])
    track.add(at, theremin(sigh * vibrato(t, 0.02)) * envelope(t, 0.25, 0.9), 0.25)
    return track.signal
