"""Small games of Nine Lives, drawn in a test, and ways to play them."""

from nightcat.games.nine_lives.sim import NineLivesGame
from nightcat.sim.core import Command, Setup, ticks_in
from nightcat_maze.level import LegendEntry, Level
from nightcat_maze.space import cell_at, cell_centre

SHADE, FLARE = 1, 2
LEGEND = {
    "E": {"cat": "stalker", "patrol": (), "turn": 90},
    "W": {"cat": "stalker", "patrol": (), "turn": 270},
    "A": {"cat": "ambusher", "patrol": (), "turn": 180},
    "Z": {"cat": "sleeper", "turn": 270},
    "T": {"cat": "night-cat", "patrol": (), "turn": 90},
    "x": {"thing": "bones"},
    "y": {"thing": "yarn"},
    "H": {"thing": "grate"},
    "d": {"thing": "flap"},
    "o": {"thing": "golden-fish"},
    "b": {"thing": "beacon"},
}


def night(drawing, *, legend=None, difficulty="normal", seed=1, **rules):
    """`E` and `W` are sentries that stare east and west. Outside the drawing is wall."""
    entries = {}
    for character, keys in (LEGEND | (legend or {})).items():
        extras = {key: value for key, value in keys.items() if key not in ("turn", "lamp")}
        entries[character] = LegendEntry(
            turn=keys.get("turn"), lamp=keys.get("lamp"), extras=extras
        )
    level = Level(tuple(drawing.split()), mode="nine-lives", rules=rules, legend=entries)
    return NineLivesGame(Setup(level.settled(), seed, difficulty))


def hold(game, seconds, east=0, south=0, buttons=0):
    """Gives the kinds of event, in order."""
    steps = range(max(1, ticks_in(seconds)))
    return [event.kind for _ in steps for event in game.step([Command(east, south, buttons)])]


def flare(game, buttons=0):
    return hold(game, 0, buttons=buttons | FLARE) + hold(game, 0, buttons=buttons)


def walk_to(game, *cells, buttons=0):
    """In straight lines, to the middle of each."""
    kinds, player = [], game.player
    for cell in cells:
        x, z = cell_centre(cell)
        for _ in range(ticks_in(20)):
            gap = player.distance_to(x, z)
            if gap < 0.1 or game.outcome:
                break
            kinds += hold(game, 0, (x - player.x) / gap, (z - player.z) / gap, buttons)
        else:
            raise AssertionError(f"The way to {cell} is barred at {cell_of(player)}.")
    return kinds


def put(game, cell):
    game.player.x, game.player.z = cell_centre(cell)
    game.player.settle()


def cell_of(body):
    return cell_at(body.x, body.z)
