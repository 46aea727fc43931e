"""One folder that `nightcat-assets build` wrote, and its manifest."""

import contextlib
import errno
import hashlib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nightcat.session.json_text import TooMuchError, checked, parse_json
from nightcat_maze.errors import UserError
from nightcat_maze.text import to_text

MANIFEST = "manifest.json"
MANIFEST_FORMAT = 2
FIRST_FORMAT = 1
"""It had no parts."""
PART = "part.json"
"""In a level's or a theme's folder: its record, its files and its jobs."""
JOBS_PART = "manifest-jobs.json"
"""The jobs of the shared files. The game never reads it."""
IN_PART = "in_part"
"""Marks a level or a theme of which the manifest itself has only a summary."""
GENERATOR = "night-cat-maze"
PUBLISHING = ".nightcat-publishing"
"""The folder that a build has only while its files are being replaced."""
PUBLISHING_FOLDERS = (PUBLISHING, ".publishing")
"""The first release used the second, which may as well be a user's own: it is only ever read."""
MOST_MANIFEST_BYTES = 24 * 1024 * 1024
"""With all its parts. The largest level adds about 2 MB."""
REBUILD = "Run `make assets` (or `nightcat-assets build`), or install the game again."
_SHA_256 = re.compile(r"[0-9a-f]{64}")
_CONFLICT = re.compile(r"^<{7,}( |$)", re.MULTILINE)


class AssetError(UserError):
    """A build, or a file in it, is missing or damaged."""


@dataclass(frozen=True)
class Build:
    """One build folder and its manifest."""

    folder: Path
    manifest: dict[str, Any]
    """With the files and records of its parts, as if it were one file."""
    parts: dict[str, str] = field(default_factory=dict)
    """The hash of each part that it lists, by place."""

    @classmethod
    def open(cls, folder: Path) -> "Build":
        root = _root(folder)
        try:
            build = cls._merged(folder, root)
        except AssetError:
            if _root(folder) == root:
                raise
            return cls.open(folder)
        # A build that ends meanwhile takes the old parts away.
        return build if not build.parts or _root(folder) == root else cls.open(folder)

    @classmethod
    def _merged(cls, folder: Path, text: str) -> "Build":
        path = folder / MANIFEST
        manifest = _parsed(path, text)
        if manifest.get("format") not in (FIRST_FORMAT, MANIFEST_FORMAT):
            raise AssetError(f"{path} was written by another version of the game. {REBUILD}")
        manifest.setdefault("themes", {})
        _check_tables(path, manifest, "files", "levels", "style", "themes")
        files, room = manifest["files"], MOST_MANIFEST_BYTES - len(text)
        listed = [name for name in files if is_part(name)]
        build = cls(folder, manifest, {name: files.pop(name)["sha256"] for name in listed})
        for kind in ("levels", "themes"):
            for name, summary in list(manifest[kind].items()):
                if not summary.pop(IN_PART, False):
                    continue
                place = part_place(kind, name)
                if (part := build.part_text(place)) is None:  # Its folder has been deleted.
                    del manifest[kind][name]
                    continue
                if (room := room - len(part)) < 0:
                    raise AssetError(f"{path} is damaged: its parts are far too large. {REBUILD}")
                table = _parsed(folder / place, part)
                _check_tables(folder / place, table, "files")
                record = table.get("record")
                if not isinstance(record, dict) or record | summary != record:
                    raise AssetError(f"{path} is damaged: it disagrees with {place}. {REBUILD}")
                manifest[kind][name] = record
                files |= table["files"]
        return build

    def part_text(self, place: str) -> str | None:
        """The part as it was built, or None if it is not there."""
        if (built := self.parts.get(place)) is None:
            return None
        path, other = self.folder / place, None
        for each in places(self.folder, place, built):
            try:
                data = plain_part(each)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                raise AssetError(f"Cannot read {each}: {error.strerror}. {REBUILD}") from error
            if hashlib.sha256(data).hexdigest() == built:
                return data.decode()
            other = data.decode()
        if other is None:
            return None
        _refuse_conflict(path, other)
        raise AssetError(f"{path} is damaged: it is not the part that {MANIFEST} lists. {REBUILD}")

    def has(self, name: str) -> bool:
        """Whether it is listed and there, damaged or not."""
        entry = self.manifest["files"].get(name)
        return bool(entry) and any(map(os.path.lexists, places(self.folder, name, entry["sha256"])))

    def file(self, name: str) -> Path:
        """The file's path, once its content is known to be what was built."""
        path = self.folder / name
        built = self.manifest["files"].get(name, {}).get("sha256")
        try:
            if _digest(path) == built:
                return path
            complaint = f"{path} is damaged: it is not the file that was built."
        except OSError as error:
            complaint = f"Cannot read {path}: {error.strerror}."
        for aside in places(self.folder, name, str(built))[1:]:
            with contextlib.suppress(OSError):
                if _digest(aside) == built:
                    return aside
        if Build.open(self.folder).manifest != self.manifest:
            raise AssetError(f"{self.folder} was rebuilt while in use. Start the game again.")
        raise AssetError(f"{complaint} {REBUILD}")


def shipped_build() -> Path:
    """Inside the package when installed from a wheel; at the top of a checkout otherwise."""
    package = Path(__file__).resolve().parents[1]
    return package / "build" if (package / "build").is_dir() else package.parents[1] / "build"


def manifest_text(folder: Path) -> str:
    """Raises OSError."""
    return to_text(_read(folder / MANIFEST))


def part_place(kind: str, name: str) -> str:
    """`kind` is `levels` or `themes`."""
    return f"{kind}/{name}/{PART}"


def is_part(place: str) -> bool:
    return place == JOBS_PART or place.endswith(f"/{PART}")


def plain_part(path: Path) -> bytes:
    """Its bytes, less the line endings that git may have given it. Raises OSError."""
    data = _read(path)
    return data if data.isascii() and b"\r" not in data else to_text(data).encode()


def set_aside(folder: Path, name: str, digest: str, publishing: str = PUBLISHING) -> Path:
    """Where a replaced file waits until the new manifest is in place.

    A build that is killed halfway through replacing files therefore still plays.
    """
    return folder / publishing / "old" / f"{digest}{Path(name).suffix}"


def places(folder: Path, name: str, digest: str) -> list[Path]:
    """Where a built file may be: in its place, or else set aside."""
    return [folder / name, *(set_aside(folder, name, digest, each) for each in PUBLISHING_FOLDERS)]


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_MANIFEST_BYTES + 1)
    if len(data) > MOST_MANIFEST_BYTES:
        raise OSError(errno.EFBIG, "It is far too large to be a manifest")
    return data


def _root(folder: Path) -> str:
    try:
        return manifest_text(folder)
    except OSError as error:
        raise AssetError(f"Cannot read {folder / MANIFEST}: {error.strerror}. {REBUILD}") from error


def _parsed(path: Path, text: str) -> dict[str, Any]:
    try:
        table = parse_json(text)
    except TooMuchError as error:
        raise AssetError(f"{path} is damaged: {error}. {REBUILD}") from error
    except ValueError as error:
        _refuse_conflict(path, text)
        raise AssetError(f"{path} is damaged: it is not JSON. {REBUILD}") from error
    if not isinstance(table, dict) or table.get("generator") != GENERATOR:
        raise AssetError(f"{path} is not a Night Cat Maze manifest. {REBUILD}")
    return table


def _refuse_conflict(path: Path, text: str) -> None:
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise AssetError(
            f"{path}:{line}: git has left a merge conflict here. There is no need to edit it: "
            "run `make assets` (or `nightcat-assets build`), and commit what that writes."
        )


def _check_tables(path: Path, table: dict[str, Any], *keys: str) -> None:
    for key in keys:
        if checked(table.get(key), dict[str, dict[str, Any]]) is None:
            raise AssetError(f"{path} is damaged: its '{key}' cannot be read. {REBUILD}")
    for name, entry in table["files"].items():
        if "\0" in name or not _SHA_256.fullmatch(str(entry.get("sha256"))):
            raise AssetError(f"{path} is damaged: it has no hash for {name!r}. {REBUILD}")


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
