"""Plays the built sounds for any mode, and keeps their sum from clipping."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AudioManager

from nightcat.desktop.samples import Sample
from nightcat.scene.sound.voice import Bus, Voice
from nightcat.session.assets import Assets

INTERFACE_SOUNDS = ("click", "hover")
CEILING = 0.92
"""The peaks of all that is playing never add up to more."""
RECOVERY_PER_SECOND = 0.5
"""How fast the mix comes back up after making room for a loud sound."""
MOST_COPIES = 4
"""Of one sound at a time. OpenAL runs out of sources, and more would be heard only as noise."""
CACHED_SOUNDS = 256
TOGETHER_SECONDS = 0.003
START_ATTEMPTS = 5


class Mixer:
    """With no sound device Panda3D gives a null manager, and all of this runs in silence."""

    def __init__(self, base: ShowBase, assets: Assets) -> None:
        self._manager: AudioManager = base.sfxManagerList[0]
        # Panda3D keeps 15 by default, and would decode the others again in mid-play.
        self._manager.set_cache_limit(CACHED_SOUNDS)
        self.assets = assets
        self._samples: dict[str, Sample] = {}
        self._voices: list[Voice] = []
        self._holders: Counter[Voice] = Counter()
        """How many have asked for each stem."""
        self._volumes = dict.fromkeys(Bus, 1.0)
        self._headroom = 1.0
        self.load(INTERFACE_SOUNDS)

    @property
    def audible(self) -> bool:
        return self._manager.is_valid()

    @property
    def voices(self) -> tuple[Voice, ...]:
        return tuple(self._voices)

    def set_volumes(self, *, music: float, effects: float) -> None:
        """The player's settings, each from 0 to 1."""
        for bus, volume in ((Bus.MUSIC, music), (Bus.EFFECTS, effects)):
            self._volumes[bus] = min(max(volume, 0.0), 1.0)
        self._balance()

    def load(self, names: Iterable[str]) -> None:
        """Check and decode sounds now, so that a bad one is reported before play starts."""
        for name in names:
            if name not in self._samples:
                sample = Sample.open(self.assets.sound(name), measure=self.audible)
                self._manager.get_sound(sample.filename, False, AudioManager.SM_sample)
                self._samples[name] = sample

    def play(
        self, name: str, volume: float = 1.0, pan: float | None = None, rate: float = 1.0
    ) -> Voice:
        """Play an effect once. Give `pan` to place a mono one, and `rate` to move its pitch."""
        voice = self._new_voice(name, Bus.EFFECTS, volume, pan)
        voice.set_rate(rate)
        self._drop_finished()
        copies = sum(other.sample is voice.sample for other in self._voices)
        # While the window is minimised Panda3D would save it up, to play on return.
        if copies < MOST_COPIES and self._manager.get_active():
            self._start([voice])
        return voice

    def loop(self, name: str, *, placed: bool = False, rate: float = 1.0) -> Voice:
        """Start an endless effect, silent until it is faded up."""
        voice = self._new_voice(name, Bus.EFFECTS, 0.0, 0.0 if placed else None)
        voice.sound.set_loop(True)
        voice.set_rate(rate)
        self._start([voice])
        return voice

    def stems(self, buses: Mapping[str, Bus]) -> list[Voice]:
        """Start loops of one length together, silent. They run on unheard, and so keep time.

        Stems that are running already are shared, so a change of setup does not cut the music.
        """
        self.load(buses)
        running = {voice.sample.filename: voice for voice in self._holders}
        files = [self._samples[name].filename for name in buses]
        if all(file in running for file in files):
            voices = [running[file] for file in files]
        else:
            voices = [self._new_voice(name, bus, 0.0, None) for name, bus in buses.items()]
            self._start_together(voices)
        self._holders.update(voices)
        return voices

    def let_go(self, stems: Sequence[Voice]) -> None:
        """End these at once, unless someone else has asked for them too."""
        self._holders -= Counter(stems)
        self.stop(voice for voice in stems if voice not in self._holders)

    def update(self, dt: float) -> None:
        """Move the fades along. A mode's audio calls this at the end of its own update."""
        # Before the fades move, so that the device has played a voice's silence before it stops.
        self._drop_finished()
        for voice in self._voices:
            voice.advance(dt)
        self._headroom = min(self._headroom + RECOVERY_PER_SECOND * dt, 1.0)
        self._balance()

    def stop(self, voices: Iterable[Voice]) -> None:
        """End these at once, for when no more updates will come to fade them."""
        for voice in list(voices):
            voice.sound.stop()
            if voice in self._voices:
                self._voices.remove(voice)

    def destroy(self) -> None:
        self.stop(self._voices)
        self._holders.clear()
        self._samples.clear()
        self._manager.clear_cache()

    def _new_voice(self, name: str, bus: Bus, volume: float, pan: float | None) -> Voice:
        self.load([name])
        sample = self._samples[name]
        # Never streamed: a stream runs dry in a long frame, and the stems would part.
        sound = self._manager.get_sound(sample.filename, pan is not None, AudioManager.SM_sample)
        voice = Voice(sound, sample, bus, volume)
        if pan is not None:
            voice.pan_to(pan)
        return voice

    def _start(self, voices: Sequence[Voice]) -> None:
        self._voices.extend(voices)
        self._balance()
        for voice in voices:
            voice.sound.play()

    def _start_together(self, voices: Sequence[Voice]) -> None:
        for voice in voices:
            voice.sound.set_loop(True)
        self._start(voices)
        # Panda3D can only start them one by one. If the system cut in between, start over.
        for _ in range(START_ATTEMPTS):
            began = time.perf_counter()
            for voice in voices:
                voice.sound.play()
            if time.perf_counter() - began < TOGETHER_SECONDS:
                break

    def _drop_finished(self) -> None:
        self.stop(voice for voice in self._voices if voice.finished)

    def _balance(self) -> None:
        """Turn everything down, before it is heard, by just enough that it cannot clip."""
        worst = sum(voice.peak * self._volumes[voice.bus] for voice in self._voices)
        if worst * self._headroom > CEILING:
            self._headroom = CEILING / worst
        for voice in self._voices:
            voice.set_gain(voice.volume * self._volumes[voice.bus] * self._headroom)
