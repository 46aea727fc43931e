"""The job that lays the kit out as a level's glTF scene.

Blender's pieces are linked, not copied, so the file grows by a node for each and an edit takes
no time. Each node's `chart` says where its second UV set lies in its chunk's lightmap. Props are
empty nodes that name a model.
"""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import Any

from msgspec import Struct

from nightcat.session.glb import Glb
from nightcat_blend.job import Work
from nightcat_maze.scenery.dressing import Prop
from nightcat_maze.scenery.lightmap import lightmap_name
from nightcat_maze.scenery.terrain import Chunk
from nightcat_maze.scenery.tiling import Piece

DECIMALS = 6


class PlacedPiece(Struct, frozen=True, array_like=True):
    name: str
    x: float
    z: float
    turn: int
    panel: str
    chart: list[float]


class SceneChunk(Struct, frozen=True):
    name: str
    lightmap: str
    pieces: list[PlacedPiece]
    props: list[Prop]


class SceneSpec(Struct, frozen=True):
    kit: str
    """Which input is the kit."""
    chunks: list[SceneChunk]


def describe_chunk(chunk: Chunk, pieces: Iterable[Piece], props: Iterable[Prop]) -> SceneChunk:
    placed = [
        PlacedPiece(p.name, p.x, p.z, p.turn, p.panel.name.lower(), _rounded(p.chart))
        for p in pieces
    ]
    return SceneChunk(f"chunk_{chunk[0]}_{chunk[1]}", lightmap_name(chunk), placed, list(props))


def run(work: Work[SceneSpec]) -> None:
    kit = Glb.parse(work.inputs[work.spec.kit].read_bytes())
    meshes = {node["name"]: node["mesh"] for node in kit.all("nodes")}
    nodes: list[dict[str, Any]] = []
    groups = []
    for chunk in work.spec.chunks:
        first = len(nodes)
        for piece in chunk.pieces:
            extras = {"panel": piece.panel, "chart": piece.chart}
            node = _node(piece.name, piece.x, piece.z, 90 * piece.turn)
            nodes.append(node | {"mesh": meshes[piece.name], "extras": extras})
        for prop in chunk.props:
            node = _node(prop.model, prop.x, prop.z, prop.heading)
            nodes.append(node | {"scale": [prop.scale] * 3, "extras": {"prop": prop.model}})
        # glTF forbids an empty list of children.
        children = {"children": list(range(first, len(nodes)))} if len(nodes) > first else {}
        groups.append(len(nodes))
        nodes.append({"name": chunk.name, "extras": {"lightmap": chunk.lightmap}, **children})
    tree = kit.tree | {"nodes": nodes, "scenes": [{"name": "Level", "nodes": groups}]}
    (work.out / "level.glb").write_bytes(Glb(tree, kit.binary).to_bytes())


def _node(name: str, x: float, z: float, heading: float) -> dict[str, Any]:
    """glTF's axes are the maze's own: x east, z south, y up."""
    half = radians(heading) / 2
    rotation = _rounded([0, sin(half), 0, cos(half)])
    return {"name": name, "translation": [x, 0, z], "rotation": rotation}


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, DECIMALS) for number in numbers]
