"""Finds the artist's files that replace generated models."""

import difflib
from pathlib import Path

from nightcat_blend.catalogue import MODELS
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable

SUFFIXES = (".blend", ".glb", ".gltf")
_OTHER_MODEL_SUFFIXES = (".fbx", ".obj", ".dae", ".stl", ".ply", ".usd", ".usdz", ".vox")


def find_overrides(folder: Path | None) -> dict[str, Path]:
    """Each replaced model's file. Subfolders, and names that begin with . or _, are skipped."""
    if folder is None or not folder.is_dir():
        return {}
    found: dict[str, Path] = {}
    files = [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "_"))]
    for path in (path for path in files if path.suffix.lower() in SUFFIXES):
        name = path.stem.lower()
        if name not in MODELS:
            raise UserError(
                f"{printable(str(path))} is named after no model. {suggest(name, path.suffix)} "
                "To keep it there unused, begin its name with _."
            )
        if found.setdefault(name, path) != path:
            raise UserError(
                f"{found[name]} and {path.name} would both replace the {name}. "
                "Remove one, or begin its name with _."
            )
    for path in files:
        name = path.stem.lower()
        if path.suffix.lower() in _OTHER_MODEL_SUFFIXES and name in MODELS and name not in found:
            raise UserError(
                f"{path} cannot replace the {name}: only .blend, .glb and .gltf files can. "
                f"Import it into Blender and save it as {name}.blend."
            )
    return found


def variants_of(name: str) -> list[str]:
    """The models that a name such as `tree` stands for."""
    return [model.name for model in MODELS.values() if name in (model.name, model.family)]


def suggest(name: str, suffix: str = "") -> str:
    begun = [model for model in MODELS if name.startswith(model)]
    likely = variants_of(name) or begun or difflib.get_close_matches(name, MODELS, n=1)
    if likely:
        return f"Did you mean {' or '.join(model + suffix for model in likely)}?"
    return f"The models are {', '.join(MODELS)}."
