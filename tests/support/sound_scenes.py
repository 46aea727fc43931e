"""Night Cat Maze's scenes for the recorded mix, and those that try the mixer itself."""

import shutil

import numpy as np
import soundfile

from nightcat.games.night_cat.audio import NightCatAudio
from nightcat.games.night_cat.sim import EventKind, NightCatGame
from nightcat.games.registry import MODES
from nightcat.scene.sound.backend import Cue
from nightcat.scene.sound.mixer import Mixer
from nightcat.session.assets import Assets
from nightcat.session.build import Build
from nightcat.sim.core import Event, Setup
from nightcat_maze.errors import UserError
from nightcat_maze.files import parse_level
from support.sound_recording import SETTLED, SoundScenes

FAR = 100.0
ROOM = 6.0
"""West of the ghost, so that no wall muffles what is put there."""


def yard(cats=1, fish=1):
    """A level with no inner walls."""
    row = f"S{'C' * cats}{'F' * fish}G"
    rows = [row[n : n + 40].ljust(40, ".") for n in range(0, len(row), 40)]
    grid = "\n".join(["#" * 42, *(f"#{row}#" for row in rows), "#" * 42])
    return NightCatGame(Setup(parse_level(f'grid = """\n{grid}\n"""')))


def divided(mode, others, wall):
    """South of the start is a wall, or none, and then a second corridor."""
    rows = ["S......", ("#" if wall else ".") * 6 + ".", ".......", f"G{others}".rjust(7, ".")]
    grid = "\n".join(["#" * 9, *(f"#{row}#" for row in rows), "#" * 9])
    return MODES[mode].new_game(Setup(parse_level(f'mode = "{mode}"\ngrid = """\n{grid}\n"""')))


class NightCatTheatre(SoundScenes):
    AUDIO = NightCatAudio

    def cat(self, east, south):
        """The cat walks on the spot, at this offset from the ghost."""
        self._begin(yard(), music=0)
        return self._record(1.2, lambda: self._pace(east, south))

    def walled(self, wall):
        """The cat is two cells away, behind this many of wall. The ambience is left out."""
        self._begin(divided("night-cat", "CF", wall), music=0)
        self.mixer.stop([voice for voice in self.mixer.voices if voice.cue.sample.stereo])
        self._pace(0, 6)
        return self._record(1.5)

    def stems_apart(self):
        """Two stems tick together, each in one ear and at a sample rate of its own."""
        self.mixer.stop(self.mixer.voices)
        self.audio, cues = None, []
        for side, rate in enumerate((4000, 12000)):
            tick = np.zeros((rate // 2, 2))
            tick[:, side] = np.exp(-((np.arange(len(tick)) / rate * 500 - 100) ** 2)) / 2
            soundfile.write(path := self.tape.with_name(f"tick{side}.flac"), tick, rate)
            cues.append(Cue(self.output.load(path), loop=True, gain=1.0))
        start = self._taped()
        self.output.start(cues)
        span = self._record(2.5)
        for cue in cues:
            self.output.stop(cue)
        return span and (start, span[1])

    def quitting(self):
        self._begin(yard(), effects=0)
        self._record(0.5)
        start, self.audio = self._taped(), None
        self.mixer.destroy()
        span = self._record(0.1)
        return span and (start, span[1])

    def gate(self, east):
        self._begin(yard(fish=0), music=0)
        self.game.gate = self.game.player.x + east, self.game.player.z
        return self._record(0.6)

    def hearts(self, count):
        self._begin(yard(), music=0)
        self.game.hearts = count
        return self._record(0.8)

    def music(self, cat_distance, fish, playing=True):
        self._begin(yard(fish=fish), effects=0, playing=playing)
        self._pace(cat_distance, 0)
        return self._record(1.6)

    def ending(self):
        self._begin(yard(), effects=0)
        self.audio.update(SETTLED, playing=True)
        self.audio.react([Event(EventKind.WON, 0, 0)])
        self.audio.update(0.5, playing=False)
        return self._record(0.3, settle=0)

    def bedlam(self):
        """Every cat on top of the ghost, with every event on every frame."""
        self._begin(yard(cats=32, fish=0))
        self.game.hearts = 1
        self.game.gate = self.game.player.x + 2, self.game.player.z

        def riot():
            self._pace(2, 0)
            self.audio.react([Event(kind, 0, 0, 31) for kind in EventKind] * 32)
            self.mixer.play("click")

        return self._record(2.0, riot)

    def pile_up(self):
        """Copies of a loud sound, in step and on one side: together, far over full scale."""
        self._begin(yard(), music=0)
        self.audio.update(SETTLED, playing=True)
        start = self._taped()
        for _ in range(20):
            self.mixer.play("hit", pan=1)
        span = self._record(0.3, settle=0)
        return span and (start, span[1])

    def reload(self):
        """The folder `next` replaces the build, and is loaded before the old one is let go."""
        self._begin(yard())
        old, folder = self.mixer, self.mixer.assets.builds[0].folder
        shutil.copytree(self.tape.with_name("next"), folder, dirs_exist_ok=True)
        self.mixer = Mixer(self.output, Assets([Build.open(folder)]))
        self.audio = None
        self._begin(yard(), music=0)
        old.destroy()
        return self._record(0.5)

    def damaged(self, number):
        """Opens the game on that damaged build, and notes what it says."""
        try:
            folder = self.tape.with_name(f"bad build é {number}")
            NightCatAudio(Mixer(self.output, Assets([Build.open(folder)])), yard())
        except UserError as error:
            self.errors[number] = str(error)

    def farewell(self):
        self._begin(yard(fish=0))
        return self._farewell()

    def _begin(self, game, **settings):
        self.game, self.lurch = game, 0.1
        game.player.x += ROOM
        self._pace(FAR, 0)
        super()._begin(game, **settings)

    def _pace(self, east, south):
        self.lurch = -self.lurch
        for cat in self.game.cats:
            cat.x, cat.z = self.game.player.x + east, self.game.player.z + south + self.lurch / 2
            cat.hunting = True
