"""Maze Escape's scenes for the recorded mix."""

from nightcat.games.maze_escape.audio import MazeEscapeAudio
from nightcat.games.maze_escape.sim import MODE, EventKind, Kind, MazeEscapeGame, Status
from nightcat.sim.core import Event, Setup
from support.sound_recording import SETTLED, SoundScenes

LEVEL = MODE.random_level(1, (25, 17))
MIDDLE = 37.5
"""Of the maze, from west to east."""


def arena(players=1, ai=0):
    """Everyone stands in the middle, with the holes and the exit out of earshot."""
    game = MazeEscapeGame(Setup(LEVEL, players=players, ai=ai))
    for player in game.players:
        player.x, player.z = MIDDLE, 0.0
    for hole in game.holes:
        hole.x, hole.z = MIDDLE, 100.0
    game.exit = MIDDLE, 50.0
    return game


class MazeEscapeTheatre(SoundScenes):
    AUDIO = MazeEscapeAudio

    def fall(self, east):
        self._begin(arena(), music=0)
        self.audio.react([Event(EventKind.FELL, MIDDLE + east, 0)])
        return self._record(0.3)

    def hole(self, east, distance):
        self._begin(game := arena(), music=0)
        game.players[0].x += east
        game.holes[0].x, game.holes[0].z = game.players[0].x, distance
        return self._record(0.6)

    def music(self, hole_distance, playing=True):
        self._begin(game := arena(), effects=0, playing=playing)
        game.holes[0].z = hole_distance
        return self._record(1.2)

    def new_setup(self):
        """As the title does it: the next game's sound is made, and then the last is destroyed."""
        self._begin(arena(), effects=0, playing=False)
        self._record(0.5)
        last, self.audio = self.audio, MazeEscapeAudio(self.mixer, arena(players=2))
        last.destroy()
        return self._record(0.8, settle=0)

    def bedlam(self):
        """All at one edge of the screen, among the holes, with every event on every frame."""
        self._begin(game := arena(players=3))
        game.exit = 2 * MIDDLE, 0.0
        for body in (*game.players, *game.holes):
            body.x, body.z = game.exit
        game.players[2].status = Status.FALLEN
        self.audio.update(SETTLED, playing=True)
        events = [Event(kind, *game.exit, slot) for kind in EventKind for slot in range(3)]
        one_of_each = {item.kind: index for index, item in enumerate(game.items)}
        events += [Event(EventKind.PICKED_UP, *game.exit, one_of_each[kind]) for kind in Kind]
        return self._record(1.2, lambda: self.audio.react(events))

    def farewell(self):
        self._begin(game := arena())
        game.holes[0].z = 2
        return self._farewell()
