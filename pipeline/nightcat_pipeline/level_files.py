"""Writes a level to a new file, in the form that its suffix names."""

from itertools import count
from pathlib import Path

from nightcat.cli.outputs import Kind, Output, as_png
from nightcat_maze import tiled
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level
from nightcat_maze.names import slug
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
    from nightcat_maze.tiled.writer import to_map
    from nightcat_pipeline.playtest.tileset import draw_tileset

    data = as_png(draw_tileset(level), optimize=True)
    picture = _picture_path(path, data)
    if is_new := not picture.exists():
        Output(picture, Kind("picture")).write(data)
    try:
        output.write(to_map(level, suffix, picture.name).encode())
    except BaseException:
        if is_new:
            picture.unlink()
        raise
    return [path, picture]


def _picture_path(level: Path, data: bytes) -> Path:
    """One that is free, or that holds this very picture."""
    names = (f"{slug(level.stem)}-tiles{f'-{n}' if n > 1 else ''}.png" for n in count(1))
    return next(
        path
        for path in map(level.with_name, names)
        if (read_or_none(path) == data if path.is_file() else not _is_taken(path))
    )


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()
