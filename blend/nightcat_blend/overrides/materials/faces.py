"""The faces of a mesh that have one material, and what that material makes of them."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.plain import Layers, Placement
from nightcat_blend.overrides.materials.surfaces import Surface


@dataclass
class Coat:
    """A material that must be baked has its coat filled in later."""

    surface: Surface = field(default_factory=Surface)
    uvs: Array = field(default_factory=lambda: np.zeros(2))
    colours: Array = field(default_factory=lambda: np.ones(4))
    """Like `uvs`, one for each corner of each triangle, or one for all."""


@dataclass(frozen=True)
class Faces:
    shown: Any
    """An evaluated object, which is valid only until the next is read."""
    matrix: Array
    corners: NDArray[np.int32]
    """The three loops of each triangle."""

    @property
    def layers(self) -> Layers:
        mesh = self.shown.data
        default = next((layer.name for layer in mesh.uv_layers if layer.active_render), "")
        return Layers(default, tuple(mesh.color_attributes.keys()))

    def uvs(self, placement: Placement) -> Array:
        layers, matrix = self.shown.data.uv_layers, np.array(placement.matrix)
        layer = layers.get(placement.uv_layer) or layers.get(self.layers.default_uvs)
        uvs = floats(layer.uv, "vector", 2)[self.corners] if layer else np.zeros(2)
        return np.asarray(uvs @ matrix[:2, :2].T + matrix[:2, 3])

    def colours(self, name: str | None) -> Array:
        """With alpha. An empty name is the default layer's, and None gives white."""
        mesh = self.shown.data
        layers = mesh.color_attributes
        if name is None or not layers:
            return np.ones(4)
        layer = layers.get(name or layers.default_color_name) or layers[0]
        places = self.corners
        if layer.domain != "CORNER":
            places = numbers(mesh.loops, "vertex_index", 1)[places, 0]
        return floats(layer.data, "color", 4)[places]


def floats(items: Any, attribute: str, width: int) -> Array:
    values = np.empty(len(items) * width, dtype=np.float32)
    items.foreach_get(attribute, values)
    return values.reshape(-1, width).astype(np.float64)


def numbers(items: Any, attribute: str, width: int) -> NDArray[np.int32]:
    values = np.empty(len(items) * width, dtype=np.int32)
    items.foreach_get(attribute, values)
    return values.reshape(-1, width)
