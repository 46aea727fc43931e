"""Levels of Nine Lives for the tests of level files."""

from nightcat_maze.files import parse_level

EVERYTHING = '''name = "Everything"
mode = "nine-lives"
grid = """
###############
#Sh..x..F.#.Zo#
#.###.###.#.#x#
#.#F..P.#.=...#
#y#.###.#.###-#
#...#*..T...A.#
#=###.#####.#.#
#..C..B.N...F.G
###############
"""

[legend]
P = { cat = "stalker", patrol = [[3, 3], [7, 3], [7, 5], [5, 5]] }
A = { cat = "ambusher", patrol = [[13, 5], [9, 5]], turn = 90 }
T = { cat = "stalker", patrol = [] }
Z = { cat = "sleeper" }
N = { cat = "night-cat", patrol = [[11, 7]] }
x = { thing = "bones" }
y = { thing = "yarn", prompt = "Cats can't resist yarn: café, 猫." }
"=" = { thing = "grate" }
- = { thing = "flap" }
o = { thing = "golden-fish" }
B = { thing = "beacon" }
h = { prompt = "Hold {shade} to hide." }
'''
LEGEND = {
    "x": 'x = { thing = "bones" }',
    "y": 'y = { thing = "yarn" }',
    "=": '"=" = { thing = "grate" }',
    "-": '- = { thing = "flap" }',
    "o": 'o = { thing = "golden-fish" }',
    "B": 'B = { thing = "beacon" }',
    "N": 'N = { cat = "night-cat" }',
    "K": 'K = { cat = "stalker" }',
}


def night_text(grid, *entries):
    """The grid begins on line 3, its rows parted by blanks. `LEGEND` has the usual entries."""
    usual = [entry for character, entry in LEGEND.items() if character in grid]
    lines = ['mode = "nine-lives"', "grid = '''", *grid.split(), "'''", "[legend]"]
    return "\n".join([*lines, *usual, *entries, ""])


def night(grid, *entries):
    return parse_level(night_text(grid, *entries))
