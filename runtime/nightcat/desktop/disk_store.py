"""Saved data as files in the user's folders."""

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from nightcat.desktop import disk
from nightcat.desktop.disk import read_at_most
from nightcat.desktop.folders import HOME_VARIABLE, Folders, user_folders
from nightcat.games.registry import MODES
from nightcat.session.replay.model import Replay
from nightcat.session.saved.profile import Profile
from nightcat.session.saved.records import load_replay
from nightcat.session.store import BEST, RECENT, REPLAYS, SETTINGS, Store


class DiskStore(Store):
    cure = f"make it writable or set {HOME_VARIABLE} to another folder"

    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def locate(self, name: str) -> str:
        return str(self._path(name))

    def names(self, folder: str) -> list[str]:
        return [f"{folder}/{path.name}" for path in self._path(folder).glob("*")]

    def read(self, name: str, limit: int) -> bytes:
        return disk.read_at_most(self._path(name), limit)

    @contextlib.contextmanager
    def locked(self, part: str) -> Iterator[None]:
        path = self._path(part)
        with disk.locked(path if part == REPLAYS else path.parent):
            for folder in map(self._path, (BEST, RECENT)) if part == REPLAYS else [path.parent]:
                disk.remove_unfinished(folder)
            yield

    def write(self, name: str, data: bytes) -> None:
        self._path(name).parent.mkdir(exist_ok=True)
        disk.write_whole(self._path(name), data)

    def set_aside(self, name: str) -> str:
        return str(disk.move_aside(self._path(name), "damaged"))

    def remove(self, name: str) -> None:
        self._path(name).unlink()

    def _path(self, name: str) -> Path:
        return (self._folders.settings if name == SETTINGS else self._folders.data) / name


def user_profile() -> Profile:
    return Profile(DiskStore(user_folders()), MODES)


def read_replay(path: Path) -> Replay:
    return load_replay(str(path), partial(read_at_most, path), MODES)
