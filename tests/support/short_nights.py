"""Nine short nights in place of the shipped ones, so that tuning those changes no test."""

import shutil

from nightcat_maze import files

NIGHT = '''name = "Walk {number}"
idea = "Idea {number}"
mode = "nine-lives"
order = {number}
grid = """
##########
#oS.F..G.#
##########
######P###
##########
"""
[legend]
o = {{ thing = "golden-fish" }}
P = {{ cat = "stalker", patrol = [] }}
'''
"""A walk east. The golden fish is one step west, and the cat is sealed in."""


def ship_short_nights(monkeypatch, folder):
    """Gives the folder of shipped levels."""
    levels = shutil.copytree(files.shipped_levels()["night-1"].parent, folder / "package/levels")
    for number in range(1, 10):
        (levels / f"night-{number}.toml").write_text(NIGHT.format(number=number))
    monkeypatch.setattr(files, "_PACKAGE", levels.parent)
    return levels


def win_nights(progress, count, stars=("escaped",)):
    for number in range(1, count + 1):
        progress.add(f"night-{number}", frozenset(stars))
