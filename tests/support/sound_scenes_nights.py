"""Nine Lives' scenes for the recorded mix."""

from nightcat.games.nine_lives.audio import NineLivesAudio
from nightcat.games.nine_lives.sim import CatState, EventKind, NineLivesGame
from nightcat.sim.core import Event, Setup
from nightcat_maze.files import parse_level
from support.sound_recording import SETTLED, SoundScenes

FAR = 200.0
STATES = list(CatState)
SLOW_CRIES = {CatState.GLOATING: 0.9, CatState.BEATEN: 1.3}
"""How long to listen, for those that wait for another sound to pass."""
LEGEND = """
[legend]
Z = { cat = "sleeper" }
a = { cat = "ambusher" }
N = { cat = "night-cat" }
b = { thing = "beacon" }
y = { thing = "yarn" }
H = { thing = "grate" }
D = { thing = "flap" }
"""


def lawn(contents="CF", rules=""):
    """One long corridor, with the ghost in its middle and every cat sent out of earshot."""
    row = f"G*{'.' * 12}S{'.' * 12}{contents}."
    grid = "\n".join(["#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)])
    legend = [line for line in LEGEND.splitlines() if line[:1] in f"[{contents}"]
    text = "\n".join([f'mode = "nine-lives"\ngrid = """\n{grid}\n"""', *legend, "[rules]", rules])
    game = NineLivesGame(Setup(parse_level(text)))
    for cat in game.cats:
        put(game, cat, FAR)
    return game


def finale(lit):
    game = lawn("NbbbF")
    for beacon in game.beacons[:lit]:
        beacon.lit = True
    return game


def put(game, body, east, state=None):
    """So far east of the ghost, and standing still."""
    body.x, body.z = game.player.x + east, game.player.z
    body.settle()
    if state:
        body.state = state


def happening(game, kind, east=0, index=0):
    return Event(EventKind(kind), game.player.x + east, game.player.z, index)


class NineLivesTheatre(SoundScenes):
    AUDIO = NineLivesAudio

    def cry(self, state, east):
        """A stalker enters that state. The ambience is left out."""
        self._begin(game := lawn(), music=0)
        self.mixer.stop([voice for voice in self.mixer.voices if voice.cue.sample.stereo])
        put(game, game.cats[0], east)
        return self._hear(happening(game, STATES[state], east), SLOW_CRIES.get(STATES[state], 0.4))

    def question(self, east):
        """The same, for a suspicious one, over the music and the ambience."""
        self._begin(game := lawn())
        put(game, game.cats[0], east)
        return self._hear(happening(game, CatState.SUSPICIOUS, east), 0.4)

    def theme(self, state, shaded=0):
        self._begin(game := lawn(), effects=0)
        put(game, game.cats[0], 9, STATES[state])
        game.shaded = bool(shaded)
        return self._record(1.6)

    def midnight(self, lit):
        self._begin(finale(lit), effects=0)
        return self._record(1.6)

    def credits(self):
        self._begin(game := finale(3))
        self.audio.react([happening(game, EventKind.WON)])
        self.mixer.stop([voice for voice in self.mixer.voices if not voice.cue.loop])
        self.playing = False
        self.audio.update(SETTLED, playing=False)
        return self._record(2.0)

    def bedlam(self):
        """Every kind of cat beside the ghost, with every event on every frame."""
        self._begin(game := lawn("CCZaNbbbyF", "fish_noise_cells = 5"))
        game.hearts = 1
        for cat, state in zip(game.cats, STATES[1:], strict=False):
            put(game, cat, 2, state)
        events = [happening(game, kind, 2) for kind in EventKind if kind not in ("won", "lost")]
        events += [happening(game, state, 2, n) for state in STATES for n in range(len(game.cats))]
        return self._record(1.5, lambda: self.audio.react(events))

    def farewell(self):
        self._begin(finale(3))
        return self._farewell()

    def _hear(self, event, seconds):
        self.audio.update(SETTLED, playing=True)
        start = self._taped()
        self.audio.react([event])
        span = self._record(seconds, settle=0)
        return span and (start, span[1])
