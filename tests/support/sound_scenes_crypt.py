"""Ghost Maze's scenes for the recorded mix."""

from nightcat.games.ghost_maze.audio import GhostMazeAudio
from nightcat.games.ghost_maze.sim import EventKind, GhostMazeGame
from nightcat.sim.core import Event, Setup
from nightcat_maze.files import parse_level
from support.crypt_games import put_inkies, summon
from support.sound_recording import SETTLED, SoundScenes

CORRIDOR = f"S.?.^{'.' * 20}G"


def corridor(rules=""):
    """Nothing is in earshot of its start but a sign and spikes."""
    grid = "\n".join(["#" * (len(CORRIDOR) + 2), f"#{CORRIDOR}#", "#" * (len(CORRIDOR) + 2)])
    text = f'mode = "ghost-maze"\ngrid = """\n{grid}\n"""\n[rules]\n{rules}'
    return GhostMazeGame(Setup(parse_level(text)))


def beside(game, east, south=0):
    return game.player.x + east, game.player.z + south


class GhostMazeTheatre(SoundScenes):
    AUDIO = GhostMazeAudio
    THEME = "crypt"

    def blinky(self, east, south):
        self._begin_in_silence()
        summon(self.game, east, south)
        return self._record(0.9)

    def inky(self, east):
        self._begin_in_silence()
        put_inkies(self.game, [beside(self.game, east)])
        return self._record(1.3)

    def apparition(self, east):
        self._begin_in_silence()
        self.audio.react([Event(EventKind.APPARITION, *beside(self.game, east))])
        return self._record(0.3)

    def ambience(self):
        self._begin(corridor(), music=0)
        return self._record(0.9)

    def music(self, dark):
        self._begin(corridor(), effects=0)
        summon(self.game, 3)
        self.audio.update(SETTLED, playing=True)
        self.game.dark = bool(dark)
        self.audio.update(0.3, playing=True)
        return self._record(0.3, settle=0)

    def bedlam(self):
        """Everything stands to one side of a dying ghost, with every event on every frame."""
        self._begin(game := corridor())
        game.health, game.reading = 1, 0
        summon(game, 2)
        game.exit = beside(game, 2)
        put_inkies(game, [game.exit] * 8)
        self.audio.update(SETTLED, playing=True)
        events = [Event(kind, *game.exit, index) for kind in EventKind for index in (0, 1)]
        return self._record(1.2, lambda: self.audio.react(events))

    def farewell(self):
        self._begin(corridor())
        summon(self.game, 2)
        return self._farewell()

    def _begin_in_silence(self):
        """Without the ambience, which is the only stereo loop."""
        self._begin(corridor(), music=0)
        self.mixer.stop([voice for voice in self.mixer.voices if voice.cue.sample.stereo])
