"""The levels on offer: the shipped ones, those in the user's folder, and those of an open pack."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from nightcat.session.packs.files import SEPARATOR, Version, is_pack, read_index, version_of
from nightcat.session.packs.index import SUFFIX, PackError
from nightcat.session.replay.model import Replay
from nightcat_maze import tiled
from nightcat_maze.errors import UserError
from nightcat_maze.files import shipped_levels
from nightcat_maze.level import Level
from nightcat_maze.modes import MODES
from nightcat_maze.problems import LevelError, Problem, quoted
from nightcat_maze.theme_folders import OWN
from nightcat_maze.toml_text import TomlError, parse_toml

SUFFIXES = (".toml", ".txt", ".csv", ".tsv", *tiled.SUFFIXES, SUFFIX)
"""Of the files in the user's folder that are looked at."""


@dataclass(frozen=True)
class Entry:
    """A level, or a file that should have been one."""

    name: str
    """What a command takes as LEVEL."""
    path: Path
    packed_as: str | None = None
    shipped: bool = False
    level: Level | None = None
    fault: UserError | None = None

    @property
    def address(self) -> str:
        """What opens it, whatever else is installed."""
        if self.packed_as:
            return f"{self.path}{SEPARATOR}{self.packed_as}"
        return self.name if self.shipped else str(self.path)

    def holds(self, level: Level) -> bool:
        """Two packs may have the same level, in different art."""
        return self.level is not None and (self.level, self.level.pack) == (level, level.pack)

    @property
    def names(self) -> tuple[str, ...]:
        """That one of the user's goes by, shortest first."""
        files = self.path.stem, self.path.name
        if self.packed_as:
            return self.packed_as, *(f"{file}{SEPARATOR}{self.packed_as}" for file in files)
        return files


class Library:
    def __init__(
        self,
        read: Callable[[str], Level],
        folder: Path | None = None,
        pack: Path | None = None,
        locked: Callable[[str], bool] | None = None,
    ) -> None:
        """`folder` is the user's. `pack` is one that is being played, installed or not.

        `locked` says of a shipped level's name whether the menus must leave it out.
        """
        self._read, self._folder, self._pack, self._locked = read, folder, pack, locked
        self._levels: dict[str, tuple[dict[Path, Version | None], Level]] = {}

    def entries(self) -> list[Entry]:
        """In the picker's order. The folders are read afresh, so a new file shows at once."""
        shipped = [Entry(name, path, shipped=True) for name, path in shipped_levels().items()]
        found = (*shipped, *_users_entries(self._folder, self._pack))
        return sorted(map(self._with_level, found), key=_place)

    def of_game(self, mode: str) -> list[Entry]:
        """A broken file's game is not known, so it is among those of each."""
        entries = [each for each in self.entries() if not each.level or each.level.mode == mode]
        locked = self._locked
        return [each for each in entries if not (locked and each.shipped and locked(each.name))]

    def shipped(self, name: str) -> Level | None:
        """None if it is missing or broken. No other level is read."""
        path = shipped_levels().get(name)
        return self._with_level(Entry(name, path, shipped=True)).level if path else None

    def name_among(self, names: Iterable[str], level: Level) -> str | None:
        """Which of these shipped levels it is. An edited copy is none, and nor is a pack's."""
        return None if level.pack else next((n for n in names if self.shipped(n) == level), None)

    def after(self, level: Level, won: Callable[[Level], object]) -> list[Entry] | None:
        """The levels that follow it in the picker, and then those before it that are not yet won.

        None if it is not there.
        """
        entries = [each for each in self.of_game(level.mode) if each.level]
        places = [place for place, each in enumerate(entries) if each.holds(level)]
        if not places:
            return None
        skipped = [each for each in entries[: places[0]] if each.level and not won(each.level)]
        # From the last, or a copy of a level would lead back to those after its original.
        return entries[places[-1] + 1 :] + skipped

    def has_levels(self, mode: str) -> bool:
        """A title asks, so the user's folder is read only for a game that ships none."""
        return bool(shipped_names(mode)) or any(each.level for each in self.of_game(mode))

    def with_art(self, replay: Replay, current: Level | None = None) -> Replay:
        """With the pack that its level came from, if that is here. `current` is the one on show."""
        level = replay.setup.level
        pack = current.pack if level == current else self._pack_of(level)
        return replace(replay, setup=replace(replay.setup, level=replace(level, pack=pack)))

    def _pack_of(self, level: Level) -> Path | None:
        known = [each.level for each in self.entries() if each.level]
        same = [each for each in known if each == level]
        # The pack may have been updated since, or made from the file that was played.
        alike = [each for each in known if each.pack and _look(each) == _look(level)]
        has_own_theme = any(ids[0].startswith(OWN) for ids in level.lineages.values())
        found = same + alike if has_own_theme else same
        return found[0].pack if found else None

    def _with_level(self, entry: Entry) -> Entry:
        address = entry.address
        versions = self._levels[address][0] if address in self._levels else {}
        try:
            if not versions or any(version_of(file) != was for file, was in versions.items()):
                tilesets = () if entry.packed_as else tiled.links_of(entry.path).tilesets
                versions = {file: version_of(file) for file in (entry.path, *tilesets)}
                self._levels[address] = versions, self._read(address)
        except UserError as error:
            return replace(entry, fault=error)
        return replace(entry, level=self._levels[address][1])


def shipped_names(mode: str) -> list[str]:
    """A game's shipped levels, in order. No grid is checked, as every launch asks this."""
    places = []
    for name, path in shipped_levels().items():
        # One that is broken is listed with its fault by the picker.
        with suppress(TomlError, ValueError, TypeError):
            keys = parse_toml(path.read_text("utf-8-sig"))[0]
            if keys.get("mode", Level.mode) == mode:
                places.append((float(keys.get("order", math.inf)), name))
    return [name for _, name in sorted(places)]


def installed(name: str, folder: Path) -> str | None:
    """The address of the level in the user's folder that goes by this name.

    The name of a pack's file means its first level.
    """
    entries = _users_entries(folder)
    found = [entry for entry in entries if name in (entry.name, *entry.names)]
    found = found or [entry for entry in entries if name in (entry.path.stem, entry.path.name)][:1]
    if exact := [entry for entry in found if entry.name == name]:
        return exact[0].address
    if len(found) > 1:
        choices = ", ".join(entry.name for entry in found)
        message = (
            f"{len(found)} installed levels are called {quoted(name)}. Choose from: {choices}."
        )
        raise LevelError(name, [Problem(0, 0, message)])
    return found[0].address if found else None


def _users_entries(folder: Path | None, pack: Path | None = None) -> list[Entry]:
    """Each with the shortest of its names that means nothing else."""
    paths = _level_files(folder) if folder else []
    if pack and os.path.realpath(pack) not in map(os.path.realpath, paths):
        paths.append(pack)
    entries = [entry for path in paths for entry in _entries_in(path)]
    uses = Counter([*shipped_levels(), *MODES, *(n for each in entries for n in set(each.names))])
    return [
        replace(entry, name=next((n for n in entry.names if uses[n] == 1), entry.address))
        for entry in entries
    ]


def _level_files(folder: Path) -> list[Path]:
    """Hidden files are not levels: editors and unfinished writes leave them."""
    return [
        path
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in SUFFIXES and os.path.isfile(path)  # noqa: PTH113 (never raises)
    ]


def _entries_in(path: Path) -> Iterator[Entry]:
    names: list[str | None] = [None]
    # A broken pack is one entry, and reading that gives its fault.
    with suppress(PackError):
        if is_pack(path):
            names = [level.name for level in read_index(path).levels]
    return (Entry("", path, name) for name in names)


def _place(entry: Entry) -> tuple[bool, bool, float, str]:
    order = entry.level.order if entry.level else None
    name = (entry.packed_as or entry.name).casefold()
    return not entry.shipped, not entry.level, math.inf if order is None else order, name


def _look(level: Level) -> object:
    return level.mode, level.rows, set(level.lineages.values())
