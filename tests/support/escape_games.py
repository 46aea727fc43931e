"""Tiny games of Maze Escape, for tests of one rule at a time."""

from nightcat.games.maze_escape.sim import Item, Kind, MazeEscapeGame, Status
from nightcat.sim.core import STAND, Setup
from nightcat_maze.level import Level
from nightcat_maze.space import cell_centre
from support.sim_games import place

ITEMS = {"s": "spinach", "c": "carrot", "x": "sword", "i": "ice", "p": "poop", "w": "wine"}
BARE = {f"{kind}_count": 0 for kind in Kind} | {"solo_holes": 0, "team_holes": 0}


def escape_of(grid, players=1, ai=0, *, seed=1, difficulty="hard", options=(), **rules):
    """Rows are parted by blanks. Besides a level's markers, a digit is where that player
    stands, and a key of ITEMS is that item. There are no others, and holes start awake.
    """
    drawn = Level(tuple(grid.split()))
    plain = str.maketrans(dict.fromkeys([*ITEMS, *"123"], "."))
    rows = tuple(row.translate(plain) for row in drawn.rows)
    level = Level(rows, mode="maze-escape", rules=BARE | {"wake_seconds": 0} | rules)
    game = MazeEscapeGame(Setup(level, seed, difficulty, players, ai, frozenset(options)))
    for letter, kind in ITEMS.items():
        for cell in drawn.find(letter):
            game.item_on[game.grid.tile(cell)] = len(game.items)
            game.items.append(Item(Kind(kind), *cell_centre(cell)))
    for player in game.players:
        for cell in drawn.find(str(player.slot + 1)):
            place(player, *cell_centre(cell))
    return game


def fell(game, *slots):
    for slot in slots:
        game.players[slot].status = Status.FALLEN
    return game


def run(game, *commands, ticks=1):
    """Whoever is given no command stands still."""
    return [event for _ in range(ticks) for event in game.step([*commands, STAND, STAND, STAND])]


def until(game, kind, *commands, seconds=60):
    """The events of the step in which one of this kind comes."""
    for _ in range(60 * seconds):
        events = run(game, *commands)
        if any(event.kind == kind for event in events):
            return events
    raise AssertionError(f"No {kind} in {seconds} s")


def present(game):
    return [hole for hole in game.holes if hole.present]
