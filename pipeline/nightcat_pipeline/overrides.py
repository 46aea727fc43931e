"""Finds the artist's files that replace generated models and images."""

import difflib
from collections.abc import Container
from pathlib import Path

from nightcat_maze.catalogue import MODELS, variants_of
from nightcat_maze.errors import UserError
from nightcat_maze.model_files import MODEL_SUFFIXES, choose_models
from nightcat_maze.problems import printable

_OTHER_MODEL_SUFFIXES = (".dae", ".stl", ".ply", ".usd", ".usdz", ".vox")


def find_overrides(folder: Path | None) -> dict[str, Path]:
    """Each replaced model's file."""
    found: dict[str, Path] = {}
    files = _files(folder)
    for path in choose_models(files, str.lower, _misnamed)[0]:
        name = path.stem.lower()
        if name not in MODELS:
            raise UserError(
                f"{printable(str(path))} is {_named_after_no_model(path)} "
                "To keep it there unused, begin its name with _."
            )
        _claim(found, name, path)
    for path in files:
        name = path.stem.lower()
        if path.suffix.lower() in _OTHER_MODEL_SUFFIXES and name in MODELS and name not in found:
            raise UserError(
                f"{path} cannot replace the {name}: only {', '.join(MODEL_SUFFIXES)} files can. "
                f"Import it into Blender and save it as {name}.blend."
            )
    return found


def unused_overrides(folder: Path | None) -> list[str]:
    """A warning for each model file that is passed over."""
    return choose_models(_files(folder), str.lower, _misnamed)[1]


def _misnamed(path: Path) -> str | None:
    return None if path.stem.lower() in MODELS else f"it is {_named_after_no_model(path)}"


def _named_after_no_model(path: Path) -> str:
    return (
        f"named after no model. {suggest(path.stem.lower(), path.suffix)} "
        "A new prop, or a part of a kit, goes in a theme's folder."
    )


def find_images(folder: Path | None, names: Container[str]) -> dict[str, Path]:
    """Each replaced image's file. A PNG of any other name is left alone, as a model's texture."""
    found: dict[str, Path] = {}
    for path in _files(folder):
        if path.suffix.lower() == ".png" and path.stem.lower() in names:
            _claim(found, path.stem.lower(), path)
    return found


def _files(folder: Path | None) -> list[Path]:
    """What is in subfolders, and names that begin with . or _, are skipped."""
    paths = sorted(folder.iterdir()) if folder and folder.is_dir() else []
    return [path for path in paths if not path.name.startswith((".", "_"))]


def _claim(found: dict[str, Path], name: str, path: Path) -> None:
    if found.setdefault(name, path) != path:
        raise UserError(
            f"{found[name]} and {path.name} would both replace the {name}. "
            "Remove one, or begin its name with _."
        )


def suggest(name: str, suffix: str = "") -> str:
    begun = [model for model in MODELS if name.startswith(model)]
    likely = variants_of(name) or begun or difflib.get_close_matches(name, MODELS, n=1)
    if likely:
        return f"Did you mean {' or '.join(model + suffix for model in likely)}?"
    return f"The models are {', '.join(MODELS)}."
