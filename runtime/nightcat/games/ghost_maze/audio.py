"""What Ghost Maze sounds like: a hush, in which to listen for what cannot be seen."""

import math
from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from nightcat.games.ghost_maze.sim import EventKind, GhostMazeSnapshot
from nightcat.games.ghost_maze.sim.signs import TYPING_SECONDS
from nightcat.scene.metronome import Metronome
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import SILENT, Heard, heard_by, nearness
from nightcat.scene.sound.soundtrack import (
    EBB_SECONDS,
    HUSH_SECONDS,
    PLACE_FADE,
    Soundtrack,
    distinct,
)
from nightcat.sim.core import Event, Point

ALL_AROUND: dict[str, tuple[str, ...]] = {
    EventKind.BLACKOUT: ("blackout",),
    EventKind.LIGHT_RETURNED: ("relight",),
    # It arrives beyond earshot, so this says that it has come but not where.
    EventKind.ARRIVED: ("blinky_arrives",),
    EventKind.TOUCHED: ("wound", "blinky_touch"),
    EventKind.SPIKED: ("wound",),
    EventKind.SIGN_READ: ("sign_open",),
}
SPIKES: dict[str, str] = {
    EventKind.SPIKES_WARNED: "spikes_warning",
    EventKind.SPIKES_RAISED: "spikes_strike",
}
ENDINGS: dict[str, str] = {EventKind.WON: "daybreak", EventKind.LOST: "requiem"}
LETTERS = ("sign_letter_1", "sign_letter_2", "sign_letter_1", "sign_letter_3", "sign_letter_2")
ENDING_SECONDS = 5.5
SPIKES_REACH, EXIT_REACH = 11.0, 18.0
VOICE_FALLOFF = 1.0
"""Gentler than for other sounds, so that a ghost is still heard near the edge of its range."""
WHISPER_FADE = 0.25
WHISPER_SAG, WHISPER_SAG_SECONDS = 0.16, 29.0
"""Its pace sinks by this share and recovers, so its few words never come the same way twice."""
DREAD_NEAR = 3.0
DARK_AMBIENCE = 0.25
LETTER_SECONDS = 0.075
SLOWEST_PULSE, FASTEST_PULSE = 1.2, 0.45
"""Seconds from one heartbeat to the next."""
FAINTEST_PULSE = 0.2


class Stems(NamedTuple):
    """How loud each layer of the dirge is. The files are `dirge_NAME`."""

    tune: float = 0.0
    chant: float = 0.0
    dread: float = 0.0


def arrangement(danger: float, *, dark: bool) -> Stems:
    """The tune falters as Blinky nears, and all of the music dies with the light.

    It is within earshot for most of a run, so the strings hold back until it is close.
    """
    return Stems() if dark else Stems(1.0 - 0.7 * danger, 1.0, danger**2)


class GhostMazeAudio:
    def __init__(self, mixer: Mixer, game: GhostMazeSnapshot) -> None:
        for names in (*ALL_AROUND.values(), SPIKES.values(), ENDINGS.values(), LETTERS):
            mixer.load(names)
        mixer.load(["apparition", "pulse"])
        self._mixer = mixer
        stems = [f"dirge_{name}" for name in Stems._fields]
        self._soundtrack = soundtrack = Soundtrack(mixer, "descent", stems, ambience="crypt")
        self._whisper = soundtrack.loop("blinky_whisper", placed=True)
        self._sobs = soundtrack.loop("inky_sobs", placed=True)
        self._exit = soundtrack.loop("crypt_exit", placed=True)
        self._letters = cycle(LETTERS)
        self.restart(game)

    def restart(self, game: GhostMazeSnapshot) -> None:
        self._game = game
        self._heart, self._typist = Metronome(), Metronome()
        self._typing_seconds = 0.0
        self._soundtrack.restart()

    def react(self, events: Iterable[Event]) -> None:
        player, level = self._game.player, self._game.setup.level
        for event in distinct(events):
            for name in ALL_AROUND.get(event.kind, ()):
                self._mixer.play(name)
            if event.kind in SPIKES:
                spikes = heard_by(player, (event.x, event.z), level, SPIKES_REACH)
                if spikes.volume > 0:
                    self._mixer.play(SPIKES[event.kind], *spikes)
            elif event.kind == EventKind.APPARITION:
                pan = heard_by(player, (event.x, event.z), level, SPIKES_REACH).pan
                self._mixer.play("apparition", pan=pan)
            elif event.kind == EventKind.SIGN_READ:
                self._typing_seconds = TYPING_SECONDS
            elif event.kind in ENDINGS:
                self._soundtrack.end_with(ENDINGS[event.kind], ENDING_SECONDS)

    def update(self, dt: float, *, playing: bool) -> None:
        """`playing` is False on the title screen, while paused and after the ending."""
        game, rules = self._game, self._game.rules
        blinkies = [(game.blinky.x, game.blinky.z)] if game.blinky.present else []
        for voice, places, reach, fade in (
            (self._whisper, blinkies, rules.hearing_radius, WHISPER_FADE),
            (self._sobs, game.inkies_in_earshot(), rules.weeping_radius, PLACE_FADE),
            (self._exit, [game.exit], EXIT_REACH, PLACE_FADE),
        ):
            voice.follow(self._nearest(places, reach) if playing else SILENT, fade)
        sag = math.sin(math.pi * game.seconds / WHISPER_SAG_SECONDS) ** 2
        self._whisper.cue.rate = 1 - WHISPER_SAG * sag
        if playing and game.dark:
            self._soundtrack.ambience.fade_to(DARK_AMBIENCE, HUSH_SECONDS)
        else:
            self._soundtrack.ambience.fade_to(1.0, EBB_SECONDS)
        if playing:
            self._beat(dt)
            self._type(dt)
        gap = min((game.player.distance_to(*place) for place in blinkies), default=math.inf)
        danger = nearness(gap, DREAD_NEAR, rules.hearing_radius)
        self._soundtrack.update(dt, arrangement(danger, dark=game.dark), playing=playing)

    def destroy(self) -> None:
        self._soundtrack.destroy()

    def _beat(self, dt: float) -> None:
        """Unheard in full health. Each point lost makes it faster and louder."""
        health, full = self._game.health, self._game.rules.health
        if not 0 < health < full:
            return
        fear = (full - health) / (full - 1)
        if self._heart.beats(dt, SLOWEST_PULSE + fear * (FASTEST_PULSE - SLOWEST_PULSE)):
            self._mixer.play("pulse", FAINTEST_PULSE ** (1 - fear))

    def _type(self, dt: float) -> None:
        if self._typing_seconds > 0 and self._game.reading is not None:
            self._typing_seconds -= dt
            if self._typist.beats(dt, LETTER_SECONDS):
                self._mixer.play(next(self._letters))

    def _nearest(self, places: Iterable[Point], reach: float) -> Heard:
        player, level = self._game.player, self._game.setup.level
        voices = (heard_by(player, place, level, reach, VOICE_FALLOFF) for place in places)
        return max(voices, default=SILENT)
