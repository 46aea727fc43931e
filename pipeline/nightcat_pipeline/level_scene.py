"""The job that lays the kit out as a level's glTF scene.

Blender's pieces are linked, not copied, so the file grows by a node for each and an edit takes
no time. Each node's `chart` says where its second UV set lies in its chunk's lightmap. Props are
empty nodes that name a model.
"""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import Any

from pygltflib import GLTF2, Node, Scene

from nightcat_blend.job import Work
from nightcat_maze.scenery.dressing import Prop
from nightcat_maze.scenery.lightmap import lightmap_name
from nightcat_maze.scenery.terrain import Chunk
from nightcat_maze.scenery.tiling import Piece

DECIMALS = 6


def describe_chunk(chunk: Chunk, pieces: Iterable[Piece], props: Iterable[Prop]) -> dict[str, Any]:
    """A chunk as plain JSON, for the job's spec."""
    return {
        "name": f"chunk_{chunk[0]}_{chunk[1]}",
        "lightmap": lightmap_name(chunk),
        "pieces": [
            [p.name, p.x, p.z, p.turn, p.panel.name.lower(), [round(n, DECIMALS) for n in p.chart]]
            for p in pieces
        ],
        "props": [[p.model, p.x, p.z, p.heading, p.scale] for p in props],
    }


def run(work: Work) -> None:
    gltf = GLTF2.load_binary(work.inputs[work.spec["kit"]])
    meshes = {node.name: node.mesh for node in gltf.nodes}
    nodes: list[Node] = []
    groups = []
    for chunk in work.spec["chunks"]:
        first = len(nodes)
        for name, x, z, turn, panel, chart in chunk["pieces"]:
            extras = {"panel": panel, "chart": chart}
            nodes.append(_node(name, x, z, 90 * turn, mesh=meshes[name], extras=extras))
        for model, x, z, heading, scale in chunk["props"]:
            nodes.append(_node(model, x, z, heading, scale=[scale] * 3, extras={"prop": model}))
        children = list(range(first, len(nodes)))
        groups.append(len(nodes))
        extras = {"lightmap": chunk["lightmap"]}
        nodes.append(Node(name=chunk["name"], children=children, extras=extras))
    gltf.nodes = nodes
    gltf.scenes = [Scene(name="Level", nodes=groups)]
    gltf.save_binary(work.out / "level.glb")


def _node(name: str, x: float, z: float, heading: float, **fields: Any) -> Node:
    """glTF's axes are the maze's own: x east, z south, y up."""
    half = radians(heading) / 2
    rotation = [0, round(sin(half), DECIMALS), 0, round(cos(half), DECIMALS)]
    return Node(name=name, translation=[x, 0, z], rotation=rotation, **fields)
