"""Writes a level to a new file, in the form that its suffix names."""

import os
from itertools import count
from pathlib import Path

from nightcat.cli.outputs import Kind, Output, as_png
from nightcat_maze import tiled
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level
from nightcat_maze.problems import printable
from nightcat_maze.writer import to_toml
from nightcat_pipeline.engine.content import read_or_none

SUFFIXES = (".toml", *tiled.SUFFIXES)


def write_level(level: Level, path: Path) -> list[Path]:
    """Gives the level's file, and then a map's picture of its tiles. It overwrites nothing."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(
            f"A level is written as TOML or as a Tiled map, so {printable(path.name)} must end in "
            ".toml, .tmx or .tmj."
        )
    output = Output(path, Kind("level"))
    if suffix == ".toml":
        output.write(to_toml(level).encode())
        return [path]
    # Only here, because they load numpy and Pillow, which --help must not.
    from nightcat_maze.tiled.writer import picture_name, to_map
    from nightcat_pipeline.playtest.tileset import draw_tileset

    data = as_png(draw_tileset(level), optimize=True)
    choices = (path.with_name(picture_name(path, attempt)) for attempt in count(1))
    picture = next(each for each in choices if _is_usable(each, data))
    if is_new := not picture.exists():
        Output(picture, Kind("picture")).write(data)
    try:
        output.write(to_map(level, suffix, picture.name).encode())
    except BaseException:
        if is_new:
            picture.unlink()
        raise
    return [path, picture]


def _is_usable(path: Path, data: bytes) -> bool:
    """Whether it is free, or holds this very picture."""
    return not os.path.lexists(path) or (path.is_file() and read_or_none(path) == data)
