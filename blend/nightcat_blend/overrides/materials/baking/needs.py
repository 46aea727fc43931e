"""What a material reads, which decides how it can be baked."""

from dataclasses import dataclass
from typing import Any

from nightcat_blend.overrides.materials.nodes import feeding, output_node, upstream
from nightcat_blend.overrides.materials.plain import Layers, Placement, placement, uv_layer
from nightcat_blend.overrides.materials.textures import LONGEST_SIDE, within_limit

CONSTANTS = ("RGB", "VALUE", "LIGHT_PATH", "HOLDOUT")
SHAPE_READERS = (
    *("AMBIENT_OCCLUSION", "BEVEL", "WIREFRAME", "VECT_TRANSFORM", "NORMAL_MAP", "BUMP"),
    *("DISPLACEMENT", "VECTOR_DISPLACEMENT"),
)
"""The nodes that read the mesh although they have inputs."""
PLACE_READERS = ("OBJECT_INFO", "VECT_TRANSFORM", "NORMAL_MAP", "BUMP", "BEVEL")
WORLD_OUTPUTS = ("Position", "Normal", "True Normal", "Tangent")
PATTERN_SIDE = 512
LEAST_SIDE = 4


@dataclass(frozen=True)
class Sheet:
    """A material that reads only UVs is baked on a square, and each mesh keeps its own UVs.

    So a thousand leaves share one picture, and tiles and pixel art stay as sharp as they were.
    """

    placement: Placement
    size: tuple[int, int]
    interpolation: str
    extension: str | None
    """How it goes on outside the square. None if it serves only UVs that stay inside."""
    shrunk: bool

    @property
    def is_exact(self) -> bool:
        """Whether it has a texel for each of its images' own."""
        return self.extension is not None and not self.shrunk


def as_sheet(source: Any, layers: Layers) -> Sheet | None:
    outputs = _used(source)
    images = [each.node for each in outputs if each.node.type == "TEX_IMAGE" and each.node.image]
    read = {uv_layer(each, layers) for each in outputs if _reads_mesh(each.node)}
    read |= {layers.default_uvs for node in images if not feeding(node.inputs["Vector"])}
    if None in read or len(read) > 1 or any(node.projection == "BOX" for node in images):
        return None
    sizes = [tuple(node.image.size) for node in images] or [(LEAST_SIDE, LEAST_SIDE)]
    width, height = (max(sides) for sides in zip(*sizes, strict=True))
    is_blocky = {node.interpolation for node in images} == {"Closest"}
    interpolation, shrunk = "Closest" if is_blocky else "Linear", max(width, height) > LONGEST_SIDE
    first, *others = [(placement(n, layers), n.extension) for n in images] or [
        (Placement(), "REPEAT")
    ]
    only_images = not any(_reads_mesh(each.node) for each in _used(source, stop_at="TEX_IMAGE"))
    if only_images and first[0] and all(other == first for other in others):
        return Sheet(first[0], within_limit(width, height), interpolation, first[1], shrunk)
    # A whole multiple, so that the edges of pixel art stay straight.
    times = -(-PATTERN_SIDE // max(width, height))
    size = within_limit(width * times, height * times)
    return Sheet(Placement(read.pop() or ""), size, interpolation, None, shrunk)


def differs_by_object(source: Any) -> bool:
    """Whether two objects with one mesh may look different."""
    return any(
        each.node.type in PLACE_READERS
        or (each.node.type == "NEW_GEOMETRY" and each.name in WORLD_OUTPUTS)
        or (each.node.type == "TEX_COORD" and each.name == "Object" and each.node.object)
        or (each.node.type == "ATTRIBUTE" and each.node.attribute_type != "GEOMETRY")
        for each in _used(source)
    )


def _used(source: Any, stop_at: str = "") -> list[Any]:
    start = output_node(source).inputs["Surface"]
    return [output for output, _ in upstream(start, stop_at=stop_at)]


def _reads_mesh(node: Any) -> bool:
    if node.type in SHAPE_READERS or not node.inputs:
        return node.type not in CONSTANTS
    # With nothing linked, a procedural texture takes generated coordinates.
    vector = node.inputs.get("Vector") if node.type.startswith("TEX_") else None
    return bool(vector and vector.enabled and node.type != "TEX_IMAGE" and not feeding(vector))
