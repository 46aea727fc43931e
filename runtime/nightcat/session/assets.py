"""Finds the files that `nightcat-assets build` wrote."""

import contextlib
import errno
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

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

_MOST_IN_STYLE = 1000
_Number = Annotated[float, Meta(ge=0, le=_MOST_IN_STYLE)]
_Divisor = Annotated[float, Meta(ge=0.01, le=_MOST_IN_STYLE)]
_COLOURS = {"moon", "shade", "candle", "gate", "lantern", "fog", "mist", "rim"}
_DIVISORS = {"fog_depth", "lantern_reach", "lantern_soak", "moon_elevation", "stride"}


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
        for key in ("files", "levels", "style"):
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


@dataclass(frozen=True)
class Bake:
    """A level's baked files."""

    build: Build
    slug: str

    def file(self, name: str) -> Path:
        return self.build.file(f"levels/{self.slug}/{name}")

    @property
    def is_whole(self) -> bool:
        files = self.build.manifest["files"]
        own = [name for name in files if name.startswith(f"levels/{self.slug}/")]
        return bool(own) and all(map(self.build.has, own))


class StyleTable(dict[str, Any]):
    """Holds only the values that the game can use. Reading another is the error given for it."""

    def __init__(self, values: dict[str, Any], error: Callable[[str, str], Exception]) -> None:
        super().__init__((k, v) for k, v in values.items() if checked(v, _kind(k)[0]) is not None)
        self._error = error

    def __missing__(self, key: str) -> Any:
        raise self._error(key, _kind(key)[1])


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
        listing = [build for build in self.builds if name in build.manifest["files"]]
        if not listing:
            raise AssetError(f"{self.builds[0].folder} has no {name}. {REBUILD}")
        return next((build for build in listing if build.has(name)), listing[-1]).file(name)

    def paths(self) -> Iterator[Path]:
        """Every file that might be read."""
        for build in self.builds:
            yield from (build.folder / name for name in (MANIFEST, *build.manifest["files"]))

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

        def damage(key: str, wanted: str) -> AssetError:
            giving = (b for b in self.builds if key in b.manifest["style"].get(section, {}))
            path = next(giving, self.builds[-1]).folder / MANIFEST
            return AssetError(f"{path} is damaged: {section}.{key} should be {wanted}. {REBUILD}")

        return StyleTable(values, damage)

    def bake(self, fingerprint: str) -> Bake | None:
        """The bake of exactly this scenery, whatever its level was called."""
        for build in self.builds:
            for slug, entry in build.manifest["levels"].items():
                bake = Bake(build, slug)
                # With no other build behind it, a file that is missing must be reported.
                is_last = build is self.builds[-1]
                if entry.get("fingerprint") == fingerprint and (is_last or bake.is_whole):
                    return bake
        return None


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


def _kind(key: str) -> tuple[object, str]:
    """The type of a style key that the game reads, and the words for it."""
    if key in _COLOURS:
        return tuple[_Number, _Number, _Number], "a list of three numbers"
    if key in _DIVISORS:
        return _Divisor, "a number above 0"
    return _Number, f"a number from 0 to {_MOST_IN_STYLE}"


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _claims_to_be_ours(folder: Path) -> bool:
    # Not parsed: a damaged manifest of ours must be reported, and another tool's passed over.
    try:
        return GENERATOR in manifest_text(folder)
    except OSError:
        return False
