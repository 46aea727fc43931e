"""Stands in for the mixer, to show which sounds a game asks for, and when."""

from typing import NamedTuple
from unittest.mock import Mock

from nightcat.scene.sound import backend
from nightcat.scene.sound.voice import Voice
from nightcat_pipeline.sounds.catalogue import SOUNDS

FRAME = 1 / 60
STRIDE = 2.0


class Cue(NamedTuple):
    name: str
    volume: float
    pan: float | None
    muffle: float
    rate: float
    seconds: float


class Loop(Voice):
    """A real voice's fades, with no sound behind them."""

    def __init__(self, name):
        super().__init__(backend.Cue(None, loop=True, pan=0.0, muffle=0.0), None, 0.0)
        self.name = name

    @property
    def pan(self):
        return self.cue.pan

    @property
    def rate(self):
        return self.cue.rate


class Cues:
    def __init__(self):
        self.assets = Mock(**{"style.return_value": {"stride": STRIDE, "run_stride": 2 * STRIDE}})
        self.assets.theme.style = {}
        self.log = []
        self.voices = {}
        self.loops = []
        self.loaded = set()
        self.seconds = 0.0

    @property
    def played(self):
        return [cue.name for cue in self.log]

    def of(self, name):
        return [cue for cue in self.log if cue.name == name]

    def loudest(self, name):
        return max((loop for loop in self.loops if loop.name == name), key=lambda loop: loop.volume)

    def muffle(self, name):
        return self.loudest(name).cue.muffle

    def play(self, name, volume=1.0, pan=None, muffle=0.0, rate=1.0):
        assert name in self.loaded, "It would be decoded in mid-play"
        self.log.append(Cue(name, volume, pan, muffle, rate, self.seconds))
        if name not in self.voices:
            self.voices[name] = Mock(Voice, volume=volume)
        return self.voices[name]

    def loop(self, name, **_):
        assert SOUNDS[name].loop
        self.loops.append(Loop(name))
        return self.loops[-1]

    def stems(self, buses):
        return [self.loop(name) for name in buses]

    def let_go(self, stems, seconds):
        for stem in stems:
            stem.fade_to(0.0, seconds)

    def load(self, names):
        self.loaded.update(SOUNDS[name].name for name in names)

    def update(self, dt):
        self.seconds += dt
        for loop in self.loops:
            loop.advance(dt)


def begin(audio_class, game):
    """A run, just after its opening has sounded."""
    cues = Cues()
    audio = audio_class(cues, game)
    audio.update(FRAME, playing=True)
    cues.log.clear()
    return cues, audio


def wait(audio, seconds, *, playing=True, frame=FRAME):
    for _ in range(round(seconds / frame)):
        audio.update(frame, playing=playing)
