"""A built model as plain triangles, in the first frame of its idle clip.

The axes are glTF's: x is east, y is up, and the model faces z.
"""

import io
import re
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nightcat.session.glb import Glb

Array = NDArray[np.float64]
_HEAD = re.compile(r"(?<![a-z])(head|skull)(?![a-z])|Head|HEAD|Skull")
"""As in `head`, `b_Head_05` and `mixamorig:Head`, but not `ahead`."""


@dataclass(frozen=True)
class Material:
    colour: Array
    """Linear, with alpha."""
    glow: Array
    texture: NDArray[np.uint8] | None
    glow_texture: NDArray[np.uint8] | None
    two_sided: bool
    blends: bool
    cutoff: float
    """Unless it blends, it is solid from this alpha up and clear below."""


@dataclass(frozen=True)
class Figure:
    """Each array has a row for each triangle, and all but `surfaces` then one for each corner."""

    points: Array
    normals: Array
    colours: Array
    uvs: Array
    head: Array
    """How far the corner follows a bone that is called a head, or one that hangs from that."""
    surfaces: NDArray[np.intp]
    """Places in `materials`."""
    materials: list[Material]
    gaze: tuple[float, float]
    """Degrees that the pose turns the head, round to the east and up."""


def rotation(yaw: float, pitch: float = 0) -> Array:
    """Rows of points, times this, are as seen from so many degrees round to the east and up."""
    c, s = cos(radians(yaw)), sin(radians(yaw))
    right, level = np.array([c, 0, -s]), np.array([s, 0, c])
    back = level * cos(radians(pitch)) + np.array([0, sin(radians(pitch)), 0])
    return np.column_stack([right, np.cross(back, right), back])


def read_figure(glb: Glb, turn: float) -> Figure:
    """`turn` is undone."""
    nodes = glb.all("nodes")
    places, in_head = posed(glb)
    pieces, gaze = [], np.array([0, 0, 1e-9])
    for number, node in enumerate(nodes):
        for part in glb.tree["meshes"][node["mesh"]]["primitives"] if "mesh" in node else ():
            points = column(glb, part, "POSITION", 3)
            moves, head = moves_of(glb, places, number, part), np.zeros(len(points))
            if "skin" in node:
                joints = glb.values(part["attributes"]["JOINTS_0"])
                follows = in_head[glb.tree["skins"][node["skin"]]["joints"]][joints]
                head = (follows * column(glb, part, "WEIGHTS_0", 4)).sum(axis=1)
            axes, unturn = moves[:, :3, :3], rotation(turn)
            gaze += head @ axes[:, :, 2]
            corners = glb.values(part["indices"]).reshape(-1, 3)
            columns = (
                (np.einsum("pab,pb->pa", axes, points) + moves[:, :3, 3]) @ unturn,
                np.einsum("pab,pb->pa", axes, column(glb, part, "NORMAL", 3)) @ unturn,
                column(glb, part, "COLOR_0", 4),
                column(glb, part, "TEXCOORD_0", 2),
                head,
            )
            surfaces = np.full(len(corners), part.get("material", -1))
            pieces.append([*(each[corners] for each in columns), surfaces])
    points, normals, colours, uvs, head, surfaces = map(np.concatenate, zip(*pieces, strict=True))
    materials = [_material(glb, each) for each in [*glb.all("materials"), {}]]
    x, y, z = gaze
    angles = degrees(atan2(x, z)), degrees(atan2(y, hypot(x, z)))
    return Figure(points, normals, colours, uvs, head, surfaces % len(materials), materials, angles)


def moves_of(glb: Glb, places: Array, number: int, part: dict[str, Any]) -> Array:
    """A matrix for each vertex of a part of that node's mesh, when the nodes are in `places`."""
    node, weights = glb.tree["nodes"][number], column(glb, part, "WEIGHTS_0", 4)
    if "skin" not in node:
        return np.tile(places[number], (len(weights), 1, 1))
    skin = glb.tree["skins"][node["skin"]]
    binds = glb.values(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2)
    bones = (places[skin["joints"]] @ binds)[glb.values(part["attributes"]["JOINTS_0"])]
    return np.asarray(np.einsum("pj,pjab->pab", weights, bones))


def posed(glb: Glb) -> tuple[Array, NDArray[np.bool_]]:
    """Each node's place in the model, and whether it is part of the head."""
    nodes = [dict(node) for node in glb.all("nodes")]
    for clip in (clip for clip in glb.all("animations") if clip["name"] == "idle"):
        for channel in clip["channels"]:
            target, keys = channel["target"], clip["samplers"][channel["sampler"]]["output"]
            nodes[target["node"]][target["path"]] = glb.values(keys)[0]
    places, in_head = np.tile(np.eye(4), (len(nodes), 1, 1)), np.zeros(len(nodes), bool)
    waiting = [(root, np.eye(4), False) for root in glb.tree["scenes"][0]["nodes"]]
    while waiting:
        number, above, is_head = waiting.pop()
        node, own = nodes[number], np.eye(4)
        *axis, w = node.get("rotation", (0, 0, 0, 1))
        sweep = np.cross(np.eye(3), axis)
        own[:3, :3] += 2 * sweep @ (w * np.eye(3) + sweep)
        own[:3, :3] *= node.get("scale", 1)
        own[:3, 3] = node.get("translation", 0)
        places[number] = above @ own
        in_head[number] = is_head or bool(_HEAD.search(node.get("name", "")))
        waiting += [(child, places[number], in_head[number]) for child in node.get("children", ())]
    return places, in_head


def column(glb: Glb, part: dict[str, Any], name: str, width: int) -> Array:
    """Ones stand for whatever the mesh lacks, such as its colours or their alpha."""
    found = np.ones((glb.tree["accessors"][part["attributes"]["POSITION"]]["count"], width))
    if name in part["attributes"]:
        values = glb.values(part["attributes"][name])
        full = np.iinfo(values.dtype).max if values.dtype.kind == "u" else 1
        found[:, : values.shape[1]] = values / full
    return found


def _material(glb: Glb, material: dict[str, Any]) -> Material:
    surface = material.get("pbrMetallicRoughness", {})
    return Material(
        np.array(surface.get("baseColorFactor", (1, 1, 1, 1)), float),
        np.array(material.get("emissiveFactor", (0, 0, 0)), float),
        _texture(glb, surface.get("baseColorTexture")),
        _texture(glb, material.get("emissiveTexture")),
        material.get("doubleSided", False),
        material.get("alphaMode") == "BLEND",
        material.get("alphaCutoff", 0.5) if material.get("alphaMode") == "MASK" else 0,
    )


def _texture(glb: Glb, reference: dict[str, Any] | None) -> NDArray[np.uint8] | None:
    if reference is None:
        return None
    data = glb.image(glb.tree["textures"][reference["index"]]["source"])
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"))
