"""Themes and their models, written as an artist's tools would write them, with no Blender."""

from itertools import product

import numpy as np

from nightcat.session.assets import Assets
from nightcat.session.glb import Glb

_QUADS = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


def box(size=(1, 1, 1), colour=(0.8, 0.8, 0.8)):
    """A GLB. Its size is across, up and deep."""
    corners = np.array(list(product((-0.5, 0.5), (0, 1), (-0.5, 0.5)))) * size
    triangles = [(a, b, c, a, c, d) for a, b, c, d in _QUADS]
    points = corners[np.ravel(triangles)].astype("<f4")
    limits = {"min": points.min(axis=0).tolist(), "max": points.max(axis=0).tolist()}
    tree = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Box", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [*colour, 1]}}],
        "buffers": [{"byteLength": points.nbytes}],
        "bufferViews": [{"buffer": 0, "byteLength": points.nbytes}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 36, **limits}
        ],
    }
    return Glb(tree, points.tobytes()).to_bytes()


def write_theme(folder, text="", **models):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "theme.toml").write_text(text, encoding="utf-8")
    for name, data in models.items():
        (folder / f"{name}.glb").write_bytes(data)
    return folder


def as_shipped(level):
    """The level with its themes, as the game's own build has them."""
    return Assets.find().for_level(level).themed(level)
