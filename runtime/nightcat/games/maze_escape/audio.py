"""What Maze Escape sounds like. All see one screen, so a sound comes from its place across it."""

from collections.abc import Iterable
from typing import NamedTuple

from nightcat.games.maze_escape.sim import EventKind, Kind, MazeEscapeSnapshot, Status
from nightcat.games.maze_escape.teammate_sounds import AI_VOLUME, PLAYER_RATES, Teammate
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import SILENT, Heard, across, heard_by
from nightcat.scene.sound.soundtrack import PLACE_FADE, Soundtrack, distinct
from nightcat.sim.core import Event

PLACED: dict[str, str] = {
    EventKind.REVIVED: "revival",
    EventKind.ESCAPED: "getaway",
    EventKind.EXIT_SHUT: "gate_shut",
    EventKind.THAWED: "hole_thaws",
    EventKind.SPLIT: "hole_split",
    EventKind.REMOVED: "hole_gone",
}
ENDINGS: dict[str, str] = {EventKind.WON: "victory", EventKind.LOST: "defeat"}
ENDING_SECONDS = 4.2
PORTAL_REACH = 15.0
RESCUE_TENSION = 0.5


class Stems(NamedTuple):
    """How loud each layer of the tarantella is. The files are `tarantella_NAME`."""

    tune: float = 0.0
    band: float = 0.0
    danger: float = 0.0


def arrangement(danger: float, *, someone_down: bool) -> Stems:
    """The dance gives way to the drums, which never leave while a rescue is wanted."""
    tension = max(danger, RESCUE_TENSION if someone_down else 0.0)
    return Stems(1.0 - 0.4 * tension, 1.0 - 0.2 * tension, tension)


class MazeEscapeAudio:
    def __init__(self, mixer: Mixer, game: MazeEscapeSnapshot) -> None:
        # An item's sound has its name.
        mixer.load([*Kind, *PLACED.values(), *ENDINGS.values()])
        mixer.load(["fall", "effect_over", "holes_wake"])
        self._mixer = mixer
        stems = [f"tarantella_{name}" for name in Stems._fields]
        self._soundtrack = soundtrack = Soundtrack(mixer, "ready_steady", stems)
        self._team = [Teammate(mixer, soundtrack, slot) for slot in range(len(PLAYER_RATES))]
        self._portal = soundtrack.loop("portal_hum", placed=True)
        self.restart(game)

    def restart(self, game: MazeEscapeSnapshot) -> None:
        self._game = game
        self._soundtrack.restart()

    def react(self, events: Iterable[Event]) -> None:
        game, play = self._game, self._mixer.play
        for event in distinct(events):
            pan = across(event.x, game.setup.level)
            if event.kind in PLACED:
                play(PLACED[event.kind], pan=pan)
            elif event.kind == EventKind.PICKED_UP:
                item = game.items[event.index]
                play(item.kind, AI_VOLUME if game.players[item.taken_by].ai else 1.0, pan)
            elif event.kind == EventKind.WORE_OFF and not game.players[event.index].ai:
                play("effect_over", pan=pan, rate=PLAYER_RATES[event.index])
            elif event.kind == EventKind.FELL:
                play("fall", pan=pan, rate=PLAYER_RATES[event.index])
            elif event.kind == EventKind.HOLES_WOKE:
                play("holes_wake")
            elif event.kind in ENDINGS:
                self._soundtrack.end_with(ENDINGS[event.kind], ENDING_SECONDS)

    def update(self, dt: float, *, playing: bool) -> None:
        """`playing` is False on the title screen, while paused and after the ending."""
        game = self._game
        for teammate in self._team:
            teammate.update(game, dt, playing=playing)
        self._portal.follow(self._exit() if playing and game.exit_open else SILENT, PLACE_FADE)
        danger = max(teammate.danger for teammate in self._team)
        someone_down = bool(game.players_who_are(Status.FALLEN))
        self._soundtrack.update(dt, arrangement(danger, someone_down=someone_down), playing=playing)

    def destroy(self) -> None:
        self._soundtrack.destroy()

    def _exit(self) -> Heard:
        """As loud as it is to the nearest player."""
        game, level = self._game, self._game.setup.level
        players = game.players_who_are(Status.ACTIVE)
        hums = (heard_by(player, game.exit, level, PORTAL_REACH) for player in players)
        return max(hums, default=SILENT)._replace(pan=across(game.exit[0], level))
