"""Opens an artist's file, of any kind that the pipeline takes."""

from pathlib import Path

from nightcat_blend.overrides.formats.blend import read_blend
from nightcat_blend.overrides.formats.fbx import read_fbx
from nightcat_blend.overrides.formats.gltf import read_gltf
from nightcat_blend.overrides.formats.wavefront import read_obj
from nightcat_blend.overrides.inspection import inspect
from nightcat_blend.overrides.omissions import note_omissions
from nightcat_blend.overrides.visibility import show_as_rendered
from nightcat_blend.scene import reset_scene


def load(path: Path, notes: list[str], linked: list[Path]) -> None:
    """To be measured: the viewport then shows what the game is to get, and no more."""
    open_model(path, notes, linked)
    note_omissions(show_as_rendered(notes), notes)


def open_model(path: Path, notes: list[str], linked: list[Path]) -> None:
    """As the artist left it."""
    data, suffix = inspect(path), path.suffix.lower()
    if suffix == ".blend":
        read_blend(path, notes, linked)
        return
    reset_scene()
    if suffix == ".fbx":
        read_fbx(path, data, notes, linked)
    elif suffix == ".obj":
        read_obj(path, data, notes, linked)
    else:
        read_gltf(path, data)
