"""Plays the built sounds for any mode, and keeps their sum from clipping."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from nightcat.scene.sound.backend import Cue, Sample, SoundOutput
from nightcat.scene.sound.voice import Bus, Voice
from nightcat.session.assets import Assets

INTERFACE_SOUNDS = ("click", "hover")
CEILING = 0.92
"""The peaks of all that is playing never add up to more."""
RECOVERY_PER_SECOND = 0.5
"""How fast the mix comes back up after making room for a loud sound."""
MOST_COPIES = 4
"""Of one sound at a time. An output runs out of sources, and more would be heard only as noise."""


class Mixer:
    def __init__(self, output: SoundOutput, assets: Assets) -> None:
        self._output = output
        self.assets = assets
        self._samples: dict[str, Sample] = {}
        self._voices: list[Voice] = []
        self._pieces: dict[tuple[str, ...], list[Voice]] = {}
        """The stems that are running, by their samples."""
        self._holders: Counter[Voice] = Counter()
        """How many have asked for each stem."""
        self._volumes = dict.fromkeys(Bus, 1.0)
        self._headroom = 1.0
        self.load(INTERFACE_SOUNDS)

    @property
    def voices(self) -> tuple[Voice, ...]:
        return tuple(self._voices)

    def set_volumes(self, *, music: float, effects: float) -> None:
        """The player's settings, each from 0 to 1."""
        for bus, volume in ((Bus.MUSIC, music), (Bus.EFFECTS, effects)):
            self._volumes[bus] = min(max(volume, 0.0), 1.0)
        self._balance()

    def use(self, assets: Assets) -> None:
        """Another theme or build, whose own sounds are played from now on."""
        if assets.builds is not self.assets.builds:
            self._samples.clear()
        before, after = ((each.pack, each.theme.files) for each in (self.assets, assets))
        for name in list(self._samples):
            place = f"sounds/{name}.flac"
            if before[0] is not after[0] or before[1].get(place) != after[1].get(place):
                del self._samples[name]
        self.assets = assets

    def load(self, names: Iterable[str]) -> None:
        """Check and decode sounds now, so that a bad one is reported before play starts."""
        for name in names:
            if name not in self._samples:
                self._samples[name] = self._output.load(self.assets.sound(name))

    def play(
        self,
        name: str,
        volume: float = 1.0,
        pan: float | None = None,
        muffle: float = 0.0,
        rate: float = 1.0,
    ) -> Voice:
        """Play an effect once. Give `pan` to place a mono one, and `rate` to move its pitch."""
        cue = Cue(self._sample(name), pan=pan, rate=rate, muffle=muffle or None)
        voice = Voice(cue, Bus.EFFECTS, volume)
        self._drop_finished()
        copies = sum(other.cue.sample is voice.cue.sample for other in self._voices)
        # While the window is minimised it would be saved up, to play on return.
        if copies < MOST_COPIES and self._output.active:
            self._start([voice])
        return voice

    def loop(self, name: str, *, placed: bool = False, rate: float = 1.0) -> Voice:
        """Start an endless effect, silent until it is faded up."""
        place = 0.0 if placed else None
        cue = Cue(self._sample(name), loop=True, pan=place, rate=rate, muffle=place)
        voice = Voice(cue, Bus.EFFECTS, 0.0)
        self._start([voice])
        return voice

    def stems(self, buses: Mapping[str, Bus]) -> list[Voice]:
        """Start loops of one length together, silent. They run on unheard, and so keep time.

        Stems that are still running are shared, so a change of setup does not restart the music.
        """
        files = tuple(self._sample(name).key for name in buses)
        if files not in self._pieces:
            self._pieces[files] = [
                Voice(Cue(self._sample(name), loop=True), bus, 0.0) for name, bus in buses.items()
            ]
            self._start(self._pieces[files])
        self._holders.update(self._pieces[files])
        return self._pieces[files]

    def let_go(self, stems: Sequence[Voice], seconds: float) -> None:
        """Fade these out and end them together, unless someone else has asked for them too."""
        self._holders -= Counter(stems)
        for voice in stems:
            if voice not in self._holders:
                voice.fade_to(0.0, seconds)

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
            if voice in self._voices:
                self._output.stop(voice.cue)
                self._voices.remove(voice)
                self._pieces = {k: stems for k, stems in self._pieces.items() if voice not in stems}

    def destroy(self) -> None:
        self._output.die_away([voice.cue for voice in self._voices])
        self.stop(self._voices)
        self._holders.clear()
        self._samples.clear()
        self._output.unload()

    def _sample(self, name: str) -> Sample:
        self.load([name])
        return self._samples[name]

    def _start(self, voices: Sequence[Voice]) -> None:
        self._balance(voices)
        self._output.start([voice.cue for voice in voices])
        self._voices.extend(voices)

    def _elapsed(self, voice: Voice) -> float | None:
        """A loop is never over, though it rests while the window is minimised."""
        return 0.0 if voice.cue.loop else self._output.elapsed(voice.cue)

    def _drop_finished(self) -> None:
        self.stop([each for each in self._voices if each.released or self._elapsed(each) is None])
        for stems in list(self._pieces.values()):
            if not any(voice.volume or voice in self._holders for voice in stems):
                self.stop(stems)

    def _balance(self, starting: Sequence[Voice] = ()) -> None:
        """Turn everything down, before it is heard, by just enough that it cannot clip."""
        volumes = self._volumes
        worst = sum(
            v.peak(self._elapsed(v) or 0) * volumes[v.bus] for v in self._voices if v.volume
        )
        worst += sum(voice.peak(0) * volumes[voice.bus] for voice in starting)
        if worst * self._headroom > CEILING:
            self._headroom = CEILING / worst
        for voice in (*self._voices, *starting):
            cue = voice.cue
            cue.gain = voice.volume * volumes[voice.bus] * self._headroom
            state = cue.gain, cue.pan, cue.rate, cue.muffle
            if state != voice.told and voice not in starting:
                self._output.change(cue)
            voice.told = state
