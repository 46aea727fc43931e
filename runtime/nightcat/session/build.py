"""One folder that `nightcat-assets build` wrote, and its manifest."""

import contextlib
import errno
import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nightcat.session.json_text import TooMuchError, checked, parse_json
from nightcat_maze.errors import UserError
from nightcat_maze.text import to_text

MANIFEST = "manifest.json"
MANIFEST_FORMAT = 1
GENERATOR = "night-cat-maze"
PUBLISHING = ".nightcat-publishing"
"""The folder that a build has only while its files are being replaced."""
PUBLISHING_FOLDERS = (PUBLISHING, ".publishing")
"""The first release used the second, which may as well be a user's own: it is only ever read."""
MOST_MANIFEST_BYTES = 24 * 1024 * 1024
"""The largest level adds about 3 MB."""
REBUILD = "Run `make assets` (or `nightcat-assets build`), or install the game again."
_SHA_256 = re.compile(r"[0-9a-f]{64}")


class AssetError(UserError):
    """A build, or a file in it, is missing or damaged."""


@dataclass(frozen=True)
class Build:
    """One build folder and its manifest."""

    folder: Path
    manifest: dict[str, Any]

    @classmethod
    def open(cls, folder: Path) -> "Build":
        path = folder / MANIFEST
        try:
            manifest = parse_json(manifest_text(folder))
        except OSError as error:
            raise AssetError(f"Cannot read {path}: {error.strerror}. {REBUILD}") from error
        except TooMuchError as error:
            raise AssetError(f"{path} is damaged: {error}. {REBUILD}") from error
        except ValueError as error:
            raise AssetError(f"{path} is damaged: it is not JSON. {REBUILD}") from error
        if not isinstance(manifest, dict) or manifest.get("generator") != GENERATOR:
            raise AssetError(f"{path} is not a Night Cat Maze manifest. {REBUILD}")
        if manifest.get("format") != MANIFEST_FORMAT:
            raise AssetError(f"{path} was written by another version of the game. {REBUILD}")
        manifest.setdefault("themes", {})
        for key in ("files", "levels", "style", "themes"):
            if checked(manifest.get(key), dict[str, dict[str, Any]]) is None:
                raise AssetError(f"{path} is damaged: its '{key}' cannot be read. {REBUILD}")
        for name, entry in manifest["files"].items():
            if "\0" in name or not _SHA_256.fullmatch(str(entry.get("sha256"))):
                raise AssetError(f"{path} is damaged: it has no hash for {name!r}. {REBUILD}")
        return cls(folder, manifest)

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
    with (folder / MANIFEST).open("rb") as file:
        data = file.read(MOST_MANIFEST_BYTES + 1)
    if len(data) > MOST_MANIFEST_BYTES:
        raise OSError(errno.EFBIG, "It is far too large to be a manifest")
    return to_text(data)


def set_aside(folder: Path, name: str, digest: str, publishing: str = PUBLISHING) -> Path:
    """Where a replaced file waits until the new manifest is in place.

    A build that is killed halfway through replacing files therefore still plays.
    """
    return folder / publishing / "old" / f"{digest}{Path(name).suffix}"


def places(folder: Path, name: str, digest: str) -> list[Path]:
    """Where a built file may be: in its place, or else set aside."""
    return [folder / name, *(set_aside(folder, name, digest, each) for each in PUBLISHING_FOLDERS)]


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
