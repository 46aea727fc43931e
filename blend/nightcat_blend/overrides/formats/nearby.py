"""Finds a file that a model names by the path it had on another computer."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

_LIKELY_FOLDERS = ("", "textures", "texture", "tex", "images", "maps", "materials", "../textures")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tga", ".webp")
"""Downloads often name the .psd or .tif from which one of these was made."""


def find_near(written: str, model: Path, folder: Path, suffixes: Sequence[str] = ()) -> Path | None:
    """Where it was said to be from `folder`, or else near the model, in any case."""
    if os.path.isfile(exact := folder / written.replace("\\", "/")):  # noqa: PTH113 (never raises)
        return exact
    places = list(_places(PureWindowsPath(written), model, folder))
    for suffix in (None, *suffixes):
        for base, (*between, name) in places:
            wanted = name if suffix is None else PureWindowsPath(name).stem + suffix
            if found := _in_any_case(base, [*between, wanted]):
                return found
    return None


def _places(
    written: PureWindowsPath, model: Path, folder: Path
) -> Iterator[tuple[Path, tuple[str, ...]]]:
    parts = written.parts[bool(written.anchor) :]
    for base in dict.fromkeys([folder, model.parent]) if parts else ():
        for start in range(len(parts) - 1):
            yield base, parts[start:]
        for likely in (*_LIKELY_FOLDERS, f"{model.stem}.fbm", model.stem):
            yield base, (*Path(likely).parts, parts[-1])


def _in_any_case(path: Path, parts: Sequence[str]) -> Path | None:
    try:
        for part in parts:
            alike = (each for each in sorted(path.iterdir()) if each.name.lower() == part.lower())
            path = path / part if (path / part).exists() else next(alike, path / part)
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None
