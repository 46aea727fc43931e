"""The job that writes a level's arrangement as a glTF scene.

It holds no mesh, so a theme's kit is stored once. Under each chunk's node are `pieces` and `props`,
whose children are named after a piece of the kit or after a model.
"""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import Any

from msgspec import Struct

from nightcat.session.glb import Glb
from nightcat_blend.job import Work
from nightcat_maze.scenery.dressing import Prop
from nightcat_maze.scenery.terrain import Chunk, chunk_name
from nightcat_maze.scenery.tiling import Piece

OUTPUT = "scene.glb"
DECIMALS = 6


class SceneChunk(Struct, frozen=True):
    name: str
    pieces: list[Prop]
    props: list[Prop]


class SceneSpec(Struct, frozen=True):
    chunks: list[SceneChunk]


def describe_chunk(chunk: Chunk, pieces: Iterable[Piece], props: Iterable[Prop]) -> SceneChunk:
    placed = [Prop(piece.name, piece.x, piece.z, 90.0 * piece.turn) for piece in pieces]
    return SceneChunk(chunk_name(chunk), placed, list(props))


def run(work: Work[SceneSpec]) -> None:
    nodes: list[dict[str, Any]] = []

    def add(node: dict[str, Any]) -> int:
        nodes.append(node)
        return len(nodes) - 1

    def group(name: str, children: list[int]) -> int:
        # glTF forbids an empty list of children.
        return add({"name": name, **({"children": children} if children else {})})

    roots = []
    for chunk in work.spec.chunks:
        kinds = {"pieces": chunk.pieces, "props": chunk.props}
        groups = [group(kind, [add(_node(p)) for p in placed]) for kind, placed in kinds.items()]
        roots.append(group(chunk.name, groups))
    scenes = [{"name": "Level", "nodes": roots}]
    tree = {"asset": {"version": "2.0"}, "scene": 0, "scenes": scenes, "nodes": nodes}
    (work.out / OUTPUT).write_bytes(Glb(tree, b"").to_bytes())


def _node(placed: Prop) -> dict[str, Any]:
    """glTF's axes are the maze's own: x east, z south, y up."""
    half = radians(placed.heading) / 2
    node = {"name": placed.model, "translation": _short([placed.x, placed.height, placed.z])}
    if placed.heading:
        node["rotation"] = _short([0, sin(half), 0, cos(half)])
    if placed.scale != 1:
        node["scale"] = [placed.scale] * 3
    return node


def _short(numbers: Iterable[float]) -> list[float]:
    rounded = (round(number, DECIMALS) for number in numbers)
    return [int(number) if number == int(number) else number for number in rounded]
