"""Finds the files that `nightcat-assets build` wrote."""

import contextlib
import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nightcat_maze.errors import UserError

MANIFEST = "manifest.json"
MANIFEST_FORMAT = 1
GENERATOR = "night-cat-maze"
PUBLISHING = ".publishing"
"""The folder that a build has only while its files are being replaced."""
REBUILD = "Run `make assets` (or `nightcat-assets build`), or install the game again."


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
            manifest = json.loads(path.read_bytes())
        except OSError as error:
            raise AssetError(f"Cannot read {path}: {error.strerror}. {REBUILD}") from error
        except ValueError as error:
            raise AssetError(f"{path} is damaged: it is not JSON. {REBUILD}") from error
        if not isinstance(manifest, dict) or manifest.get("generator") != GENERATOR:
            raise AssetError(f"{path} is not a Night Cat Maze manifest. {REBUILD}")
        if manifest.get("format") != MANIFEST_FORMAT:
            raise AssetError(f"{path} was written by another version of the game. {REBUILD}")
        for key in ("files", "levels", "style"):
            table = manifest.get(key)
            if not isinstance(table, dict) or not all(isinstance(v, dict) for v in table.values()):
                raise AssetError(f"{path} is damaged: its '{key}' cannot be read. {REBUILD}")
        return cls(folder, manifest)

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
        with contextlib.suppress(OSError):
            if _digest(aside := set_aside(self.folder, name, str(built))) == built:
                return aside
        if Build.open(self.folder).manifest != self.manifest:
            raise AssetError(f"{self.folder} was rebuilt while in use. Start the game again.")
        raise AssetError(f"{complaint} {REBUILD}")


@dataclass(frozen=True)
class Bake:
    """A level's baked files."""

    build: Build
    slug: str

    def file(self, name: str) -> Path:
        return self.build.file(f"levels/{self.slug}/{name}")


class Assets:
    """Several builds seen as one: the first that has a file gives it."""

    def __init__(self, builds: Sequence[Build]) -> None:
        self.builds = tuple(builds)

    @classmethod
    def find(cls, folder: Path | None = None) -> "Assets":
        """`folder`, or else `./build` if it is ours, backed by the build that the game ships."""
        shipped = shipped_build()
        if folder is None and _claims_to_be_ours(Path("build")):
            folder = Path("build")
        builds = [] if folder is None else [Build.open(folder.resolve())]
        if not builds or (builds[0].folder != shipped and (shipped / MANIFEST).exists()):
            builds.append(Build.open(shipped))
        return cls(builds)

    def file(self, name: str) -> Path:
        for build in self.builds:
            if name in build.manifest["files"]:
                return build.file(name)
        raise AssetError(f"{self.builds[0].folder} has no {name}. {REBUILD}")

    def model(self, name: str) -> Path:
        return self.file(f"models/{name}.glb")

    def sound(self, name: str) -> Path:
        return self.file(f"sounds/{name}.flac")

    def style(self, section: str) -> dict[str, Any]:
        """One table of the style file, with colours as linear RGB."""
        values: dict[str, Any] = {}
        for build in reversed(self.builds):
            values.update(build.manifest["style"].get(section, {}))
        if not values:
            raise AssetError(f"{self.builds[0].folder} has no style [{section}]. {REBUILD}")
        return values

    def bake(self, fingerprint: str) -> Bake | None:
        """The bake of exactly this scenery, whatever its level was called."""
        for build in self.builds:
            for slug, entry in build.manifest["levels"].items():
                if entry.get("fingerprint") == fingerprint:
                    return Bake(build, slug)
        return None


def shipped_build() -> Path:
    """Inside the package when installed from a wheel; at the top of a checkout otherwise."""
    package = Path(__file__).resolve().parent
    return package / "build" if (package / "build").is_dir() else package.parents[1] / "build"


def set_aside(folder: Path, name: str, digest: str) -> Path:
    """Where a replaced file waits until the new manifest is in place.

    A build that is killed halfway through replacing files therefore still plays.
    """
    return folder / PUBLISHING / "old" / f"{digest}{Path(name).suffix}"


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _claims_to_be_ours(folder: Path) -> bool:
    # Not parsed: a damaged manifest of ours must be reported, and another tool's passed over.
    try:
        return GENERATOR.encode() in (folder / MANIFEST).read_bytes()
    except OSError:
        return False
