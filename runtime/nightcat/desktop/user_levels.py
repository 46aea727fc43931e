"""The user's levels folder: naming what is in it, and putting files there."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from nightcat.desktop import disk
from nightcat.desktop.folders import HOME_VARIABLE, user_folders
from nightcat.games.registry import open_level
from nightcat.session.library import SUFFIXES, installed
from nightcat.session.packs.files import SEPARATOR, is_pack, pack_named, read_index
from nightcat.session.packs.index import SUFFIX
from nightcat_maze import tiled
from nightcat_maze.errors import UserError
from nightcat_maze.files import LevelFile, read_bytes, shipped_levels
from nightcat_maze.problems import printable, quoted
from nightcat_maze.theme_folders import shipped_themes

REPLACED = "replaced-levels"
"""Beside the levels folder, so that the picker does not offer them."""
_HASH_DIGITS = 8


class Installed(NamedTuple):
    path: Path
    changed: bool
    replaced: Path | None = None
    """Where the different file that had its name is now."""
    tilesets: tuple[Path, ...] = ()
    """The files that a map needed, and its installed copy does not."""


def find_level(name: str | Path, mode: str | None = None) -> LevelFile:
    return open_level(address_of(str(name)), mode)


def address_of(name: str) -> str:
    """What LEVEL means: a shipped level, or else a file, or else an installed level."""
    file, _ = pack_named(name) or (name, None)
    is_known = name in shipped_levels() or os.path.isfile(file)  # noqa: PTH113 (never raises)
    return name if is_known else installed(name, user_folders().levels) or name


def install(source: Path) -> Installed:
    """Checks it first. Whenever this is stopped, the folder has the old file or the new one."""
    folder, shown = user_folders().levels, printable(str(source))
    if not os.path.isfile(source):  # noqa: PTH113 (never raises)
        raise UserError(f"There is no file {shown}. Name a pack ({SUFFIX}) or a level file.")
    target = folder / _installed_name(source)
    if os.path.realpath(source) == os.path.realpath(target):
        _check(source.absolute(), is_moving=False)
        return Installed(target, changed=False)
    _check(source.absolute(), is_moving=True)
    try:
        tilesets = tiled.links_of(source).tilesets
        data = _self_contained(source, target) if tilesets else source.read_bytes()
        return _put(data, target)._replace(tilesets=tilesets)
    except OSError as error:
        raise UserError(
            f"Cannot install {shown} in {printable(str(folder))}: {error.strerror}. "
            f"Make that folder writable, free some space, or set {HOME_VARIABLE} to another."
        ) from error


def _self_contained(source: Path, target: Path) -> bytes:
    from nightcat_maze.tiled.writer import picture_name, to_map  # Most launches need no XML.

    level = open_level(source.absolute()).level
    return to_map(level, target.suffix.lower(), picture_name(target)).encode()


def _installed_name(source: Path) -> str:
    """One that the picker looks at."""
    name = Path(source.name.lstrip(".") or "level")
    if is_pack(source):
        return name.stem.removesuffix(SUFFIX) + SUFFIX
    if name.suffix.lower() in SUFFIXES:
        return name.name
    return name.stem + (tiled.form_of(read_bytes(source)) or ".txt")


def _check(source: Path, *, is_moving: bool) -> None:
    if is_pack(source):
        for level in read_index(source, check_files=True).levels:
            open_level(f"{source}{SEPARATOR}{level.name}")
        return
    for name, theme in open_level(source).themes.items():
        if is_moving and not (theme.shipped and name in shipped_themes()):
            raise UserError(
                f"{printable(source.name)} uses the theme folder {quoted(name)}, which would not "
                "come with it. Make a pack, which holds the theme's art, and install that: "
                f"`nightcat-assets pack LEVEL --out NAME{SUFFIX}`."
            )


def _put(data: bytes, target: Path) -> Installed:
    with disk.locked(target.parent):
        disk.remove_unfinished(target.parent)
        old = target.read_bytes() if target.is_file() else None
        if old == data:
            return Installed(target, changed=False)
        if target.is_symlink():
            raise UserError(
                f"{printable(str(target))} is a link to a different file, so it was left alone. "
                "Remove it, or rename the file that you are installing."
            )
        aside = None if old is None else _keep(old, target)
        disk.write_whole(target, data)
    return Installed(target, changed=True, replaced=aside)


def _keep(old: bytes, target: Path) -> Path:
    """A copy, so that there is no moment without the file. Its hash keeps versions apart."""
    folder = target.parent.with_name(REPLACED) / hashlib.sha256(old).hexdigest()[:_HASH_DIGITS]
    folder.mkdir(parents=True, exist_ok=True)
    disk.remove_unfinished(folder)
    disk.write_whole(folder / target.name, old)
    return folder / target.name
