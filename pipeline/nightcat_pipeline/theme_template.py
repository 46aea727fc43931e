"""The file that a new theme starts as: it changes nothing, and shows how to change anything."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.catalogue import MODELS
from nightcat_maze.modes import ROOT_THEME
from nightcat_pipeline.kit_jobs import KIT_SECTIONS

_OPENING = """\
# A theme is this file and the files beside it. Whatever it leaves out comes from its parent.
# A level takes it with a line such as  theme = "FOLDER",  relative to the level's file.
# Each line with no space after its # is an example. To use one, remove the # from it and from the
# [heading] above it. Colours are sRGB, as in any paint program.
format = 1
{extends}

# Drop .blend, .glb, .gltf, .fbx or .obj files beside this one. Each is known by its name:
#   wall, floor, top, corner, ground   replace that part of the kit, and are fitted to a cell
#   wall_2, wall_3 ...                 are variants of it, mixed with the first
#   cat, ghost, shrine, tree ...       replace that model, in this theme only
#   statue, or any other name          is a new prop, for [[scatter]] or a level's [legend]
# A PNG with an icon's name, such as heart.png, replaces that icon. Subfolders, and names that
# begin with _, are left alone. `nightcat-assets open wall --theme FOLDER` writes a file to edit.

# The values below are the parent's. Any table of the style file may be added to them.
# [light] and [air] reach every game. To change one game alone, use [crypt_light] and [crypt_air]
# for Ghost Maze, or [escape_light] and [escape_air] for Maze Escape.
"""
_LIGHT_AND_AIR = {
    "light": {
        "moon": "",
        "moon_strength": "",
        "shade": "what is left where the moon does not reach",
        "candle": "a level's [legend] can give each lamp a colour of its own",
        "candle_strength": "",
        "lantern": "",
    },
    "air": {
        "fog": "",
        "fog_start": "its distance from the ghost; a cell is 3 wide",
        "mist": "",
        "mist_density": "from 0 to 1",
    },
}
"""The keys that are shown, each with what to say of it."""
_MODEL = """\
# Any model may have a table. For a hand-made character, a line such as  clips = {{ walk = "Run" }}
# chooses the action that plays as a clip.
#[models.cat]
#size = {size:g}  # its longest side
#turn = {turn:g}  # degrees anticlockwise, for one that faces the wrong way

# Props strewn by chance, which stay put when the maze is edited.
#[[scatter]]
#prop = "bush"  # a model of the game's, or a prop of this theme's
#where = "walls"  # on their tops; or "floor", at a corridor's edge; or "outside"
#chance = 0.1  # for each cell
"""
_INHERITED_SCATTER = """
# With the prop and the place of one of the parent's, it changes that one. A chance of 0 removes it.
#[[scatter]]
#prop = "{0.prop}"
#where = "{0.where}"
#chance = {0.chance:g}
"""


def theme_text(extends: str | None, parent: ThemeStyle) -> str:
    """`extends` is as the file must name its parent, if that was chosen."""
    line = f"extends = {json.dumps(extends or ROOT_THEME, ensure_ascii=False)}"
    line = f"{'' if extends else '#'}{line}  # a shipped theme, or a folder relative to this file"
    values = parent.style.values
    cat = {"size": values[MODELS["cat"].section]["size"], "turn": 0}
    colours = {
        table: {key: "" for key, value in values[table].items() if isinstance(value, list)}
        for table in KIT_SECTIONS[parent.scenery.kit]
    }
    inherited = [each for group in parent.scenery.scatter for each in group]
    return "".join(
        [
            _OPENING.format(extends=line),
            *_examples(_LIGHT_AND_AIR, values),
            "# The colours of the generated kit, for the parts that no file replaces.\n",
            *_examples(colours, values),
            _MODEL.format_map(cat | dict(parent.style.models.get("cat", {}))),
            *map(_INHERITED_SCATTER.format, inherited[:1]),
        ]
    )


def _examples(
    tables: Mapping[str, Mapping[str, str]], values: Mapping[str, Mapping[str, Any]]
) -> Iterator[str]:
    for table, keys in tables.items():
        yield f"#[{table}]\n"
        for key, remark in keys.items():
            yield f"#{key} = {_written(values[table][key])}{remark and '  # '}{remark}\n"
        yield "\n"


def _written(value: float | list[float]) -> str:
    """The style holds a colour as linear RGB."""
    if not isinstance(value, list):
        return str(value)
    encoded = (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in value)
    return f'"#{bytes(round(255 * c) for c in encoded).hex()}"'
