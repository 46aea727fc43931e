"""Packs made without Blender."""

import hashlib
import json
import zipfile

from nightcat.session.assets import Assets
from nightcat.session.packs.index import (
    FORMAT,
    INDEX,
    Index,
    PackedBake,
    PackedFile,
    PackedLevel,
    PackedTheme,
)
from nightcat.session.packs.writer import pack_bytes

CAT = "themes/own.winter/models/cat.glb"
TEXT = 'name = "Frost"\ntheme = "winter"\ngrid = "S.F.G"\n'


def write_pack(path, levels=None, files=None, candle=(0.0, 0.0, 1.0)):
    """Its theme, winter, has its own candle colour, and its own copy of the cat."""
    assets = Assets.find()
    files = {CAT: assets.model("cat").read_bytes(), **(files or {})}
    style = {"light": {"candle": candle}}
    theme = PackedTheme("winter", "graveyard", assets.theme.scenery, {"models/cat.glb": CAT}, style)
    lineages = {"winter": ("own.winter", "graveyard")}
    index = Index(
        FORMAT,
        tuple(
            PackedLevel(name, text, lineages if "winter" in text else {}, PackedBake("", {}, {}))
            for name, text in (levels or {"frost": TEXT}).items()
        ),
        {"own.winter": theme},
        {},
        {name: PackedFile(hashlib.sha256(d).hexdigest(), len(d)) for name, d in files.items()},
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pack_bytes(index, files))
    return path


def rewrite(path, change_index=None, files=None):
    """Zips it again. A file that is given as None is left out."""
    with zipfile.ZipFile(path) as old:
        contents = {name: old.read(name) for name in old.namelist()}
    if change_index:
        index = json.loads(contents[INDEX])
        change_index(index)
        contents[INDEX] = json.dumps(index)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in (contents | (files or {})).items():
            if data is not None:
                new.writestr(name, data)
