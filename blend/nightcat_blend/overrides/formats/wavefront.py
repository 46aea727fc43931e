"""Imports an .obj with its .mtl files.

Blender passes over whatever it cannot find or read in them, in silence. So they are checked here,
and it is given a clean copy.
"""

import re
import tempfile
from pathlib import Path, PureWindowsPath

import bpy

from nightcat_blend.overrides.formats.imported_materials import link_textures, show_vertex_colours
from nightcat_blend.overrides.formats.nearby import PICTURE_SUFFIXES, find_near
from nightcat_blend.overrides.inspection import AGAIN, inspect
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_maze.problems import printable
from nightcat_maze.text import to_text

_OPTION_VALUE = r"(?:[-+]?[.\d][-+.\de]*|on|off|[rgbmlz]|sphere|cube_\w+)"
_MAP = re.compile(
    r"^[ \t]*(?P<kind>map_\w+|bump|disp|norm|refl|decal)[ \t]+"
    rf"(?P<options>(?:-[a-z]+[ \t]+(?:{_OPTION_VALUE}[ \t]+)+)*)"
    r"(?P<file>\S.*)$",
    re.IGNORECASE | re.MULTILINE,
)
_NO_FILTER = re.compile(r"(?m)^[ \t]*Tf([ \t]+1(\.0*)?)+[ \t]*$")
"""Maya and 3ds Max write this for what is opaque, and Blender reads it as glass."""
_NO_MATERIAL = {"(null)", "None", "default", "Default"}
"""What exporters write for faces that have none."""
_AXES = 3


def read_obj(path: Path, data: bytes, notes: list[str], linked: list[Path]) -> None:
    text = to_text(data)
    _check_geometry(text)
    textures: dict[str, Path | str] = {}
    used = set(_values("usemtl", text))
    libraries = _libraries(path, text, bool(used - _NO_MATERIAL), linked)
    materials = "\n".join(_read_library(file, path, textures) for file in libraries)
    if undefined := used - _NO_MATERIAL - set(_values("newmtl", materials)):
        notes.append(f"No .mtl file defines {listed(undefined)}, so that has no colour of its own.")
    with tempfile.TemporaryDirectory() as folder:
        # An object with no name takes the file's.
        copy, library = Path(folder, path.name), Path(folder, "materials.mtl")
        library.write_bytes(f"{materials}\n".encode())
        body = re.sub(r"(?m)^[ \t]*mtllib\b.*", "", text)
        copy.write_bytes(f"mtllib {library.name}\n{body}\n".encode())
        try:
            bpy.ops.wm.obj_import(filepath=str(copy), use_split_groups=True)
        except RuntimeError as error:
            raise OverrideError(f"it is damaged. {AGAIN}") from error
    # An image that two materials share is asked for again, by its real path.
    link_textures(lambda given: textures.get(Path(given).name, Path(given)), notes, linked)
    for image in bpy.data.images:
        image.name = PureWindowsPath(textures.get(image.name, image.name)).name
    show_vertex_colours(notes)


def _values(keyword: str, text: str) -> list[str]:
    return [value.strip() for value in re.findall(rf"(?m)^[ \t]*{keyword}[ \t]+(\S.*)", text)]


def _check_geometry(text: str) -> None:
    points = len(_values("v", text))
    if not points:
        raise OverrideError(
            "it has no vertices, so it is no OBJ model. Export it as Wavefront OBJ."
        )
    for found in re.finditer(r"(?m)^[ \t]*([vf])[ \t]((?:.*\\\n)*.*)", text):
        kind, words = found[1], found[2].partition("#")[0].replace("\\", " ").split()
        # Whole files too have faces that have collapsed to an edge.
        is_edge = kind == "f" and len(words) < _AXES and found.end() < len(text)
        if not is_edge and not _is_whole(kind, words, points):
            line = text.count("\n", 0, found.start()) + 1
            noun = "vertex" if kind == "v" else "face"
            raise OverrideError(
                f"it is cut short or damaged: line {line} is not a whole {noun}. {AGAIN}"
            )


def _is_whole(kind: str, words: list[str], points: int) -> bool:
    try:
        if kind == "v":
            return len([float(word) for word in words[:_AXES]]) == _AXES
        corners = [abs(int(word.partition("/")[0])) for word in words]
    except ValueError:
        return False
    return len(corners) >= _AXES and min(corners) > 0 and max(corners) <= points


def _libraries(path: Path, text: str, is_needed: bool, linked: list[Path]) -> list[Path]:
    """A model is renamed to be used, so its .mtl may have either the old name or the new."""
    namesake = path.with_suffix(".mtl")
    found = []
    for line in _values("mtllib", text):
        # A name may have spaces in it, and a line may have several names.
        for name in re.split(r"(?i)(?<=\.mtl)\"?\s+", line):
            written = name.strip('"')
            file = find_near(written, path, path.parent)
            if file is None:
                linked.append(path.parent / PureWindowsPath(written).name)
                file = find_near(namesake.name, path, path.parent)
            if file is None and is_needed:
                raise OverrideError(
                    f"its material file {printable(written)} is missing. Put it beside the model."
                )
            found.append(file)
    if not found:
        linked.append(namesake)
        found.append(find_near(namesake.name, path, path.parent))
    files = [file for file in dict.fromkeys(found) if file]
    linked += files
    return files if is_needed or _values("usemtl", text) else []


def _read_library(file: Path, model: Path, textures: dict[str, Path | str]) -> str:
    """Each texture gets a plain name, under which `textures` has its file or what is missing."""

    def renamed(line: re.Match[str]) -> str:
        written = line["file"].strip().strip('"')
        found = find_near(written, model, file.parent, PICTURE_SUFFIXES) or written
        name = next((n for n in textures if textures[n] == found), f"map~{len(textures)}.png")
        textures[name] = found
        kind = {"map_kd": "map_Kd", "map_ke": "map_Ke"}.get(line["kind"].lower(), line["kind"])
        return f"{kind} {line['options']}{name}"

    try:
        text = to_text(inspect(file))
        if "\0" in text:
            raise OverrideError(f"it is damaged. {AGAIN}")
    except OverrideError as error:
        raise OverrideError(f"its material file {printable(file.name)}: {error}") from error
    return _MAP.sub(renamed, _NO_FILTER.sub("", text))
