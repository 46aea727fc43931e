"""The three light layers of a chunk, worked out from the grid alone, to stand in for a bake."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.atmosphere import moon_direction
from nightcat_maze.catalogue import family_of
from nightcat_maze.scenery.dressing import Lamp, Prop
from nightcat_maze.scenery.lighting import SHRINE, Layer
from nightcat_maze.scenery.lightmap import (
    LAMP_CORE,
    LAYER_SCALES,
    MOONLIT_GROUND,
    Patch,
    image_size,
    texel_box,
)
from nightcat_maze.scenery.neighbourhood import LAMP_REACH, REACH_CELLS, Neighbourhood
from nightcat_maze.scenery.terrain import Cover
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

Array = NDArray[np.floating[Any]]
"""Points and directions are three rows: x, z and height."""

TEXELS = 12
LIFT = 0.02
SKY_TEXELS = 6
SKY_BLUR = 1.5
"""In units: the walls within about this distance hide the sky from a point."""
BEAM_STEPS = 3
LAMP_STEPS = 6
SHADOW_SOFTNESS = 0.25
CROWNS = {"tree": (4.5, 1.9), "bush": (0.6, 0.85), "grave": (0.7, 0.55)}
"""The height and radius of a ball that throws about the same shadow as a prop."""
ANY_CROWN = (0.9, 0.6)


def grid_lightmap(around: Neighbourhood, style: dict[str, Any]) -> NDArray[np.uint8]:
    samples = [_samples(patch) for patch in around.patches()]
    texels, points, normals = (np.concatenate(part, axis=-1) for part in zip(*samples, strict=True))
    walls = np.array([list(row) for row in around.covers]) == Cover.WALL
    light = np.zeros((len(Layer), len(texels)), np.float32)
    if around.moonlit:
        light[Layer.MOON] = _moonlight(points, normals, walls, around.props, style)
    for lamp in around.lamps:
        light[lamp.layer] += _lamplight(points, normals, walls, lamp, style["bounce"])
    width, height = image_size(TEXELS)
    image = np.zeros((height * width, len(Layer) + 1), np.float32)
    image[texels, :-1] = np.sqrt(np.clip(light.T / LAYER_SCALES, 0, 1))
    image[texels, -1] = 1
    # Blurring only among surfaces both softens shadows and pads each surface by a texel.
    soft = _blurred(image.reshape(height, width, -1), np.array([0.5, 2, 0.5], np.float32))
    return np.asarray(255.49 * soft[..., :-1] / np.maximum(soft[..., -1:], 1e-6), np.uint8)


@cache
def _samples(patch: Patch) -> tuple[NDArray[np.int_], Array, Array]:
    """A patch's texels, and where each is and faces. Every chunk draws on the same few patches."""
    rows, columns = texel_box(patch, TEXELS)
    row, column = (axis.ravel() for axis in np.mgrid[rows, columns])
    corner = np.array(patch.point(patch.left, patch.top))
    across = np.array(patch.point(patch.left + 1 / TEXELS, patch.top)) - corner
    down = np.array(patch.point(patch.left, patch.top + 1 / TEXELS)) - corner
    normal = np.array(patch.panel.normal)[:, None]
    points = corner[:, None] + normal * LIFT
    points = points + np.outer(across, column - columns.start + 0.5)
    points = points + np.outer(down, row - rows.start + 0.5)
    normals = np.broadcast_to(normal, points.shape)
    return row * image_size(TEXELS)[0] + column, points.astype("f4"), normals.astype("f4")


def _moonlight(
    points: Array, normals: Array, walls: Array, props: Sequence[Prop], style: dict[str, Any]
) -> Array:
    east, north, up = moon_direction(style)
    towards = np.array([east, -north, up], np.float32)
    below_tops = np.maximum(WALL_HEIGHT - points[2], 0)
    unshadowed = np.ones(points.shape[1], np.float32)
    for step in range(1, BEAM_STEPS + 1):
        passing = points[:2] + np.outer(towards[:2] / up, below_tops * step / BEAM_STEPS)
        unshadowed *= (_look_up(walls, passing, 1) == 0) | (below_tops == 0)
    for prop in props:
        if prop.model != SHRINE:
            crown = CROWNS.get(family_of(prop.model), ANY_CROWN)
            height, radius = (size * prop.scale for size in crown)
            offset = np.array([[prop.x], [prop.z], [prop.height + height]], np.float32) - points
            ahead = towards @ offset
            missed = np.sqrt(np.maximum(np.einsum("ij,ij->j", offset, offset) - ahead**2, 0))
            unshadowed *= np.clip(
                (missed - radius) / SHADOW_SOFTNESS + 0.5 + (ahead < 0) * 99, 0, 1
            )
    beam = (1 - style["sky_share"]) * np.maximum(towards @ normals, 0) / up * unshadowed

    depth = below_tops / WALL_HEIGHT
    enclosed = _look_up(_enclosure(walls), points[:2] + normals[:2] * 1.4, SKY_TEXELS) * depth
    upright = 1 - normals[2]
    sky = style["sky_share"] * (1 - upright / 2) * (1 - enclosed)
    bounced = style["bounce"] * (0.3 * upright + 0.25 * enclosed * normals[2])
    return np.asarray(MOONLIT_GROUND * (beam + sky + bounced))


def _enclosure(walls: Array) -> Array:
    """How much of the plan round each spot is wall."""
    fine = walls.repeat(SKY_TEXELS, axis=0).repeat(SKY_TEXELS, axis=1).astype(np.float32)
    units = np.arange(-SKY_TEXELS, SKY_TEXELS + 1) * CELL_SIZE / SKY_TEXELS
    weights = np.exp(-((units / SKY_BLUR) ** 2) / 2).astype(np.float32)
    return _blurred(fine, weights / weights.sum())


def _lamplight(points: Array, normals: Array, walls: Array, lamp: Lamp, bounce: float) -> Array:
    offset = np.array([[lamp.x], [lamp.z], [lamp.height]], np.float32) - points
    squared = np.einsum("ij,ij->j", offset, offset)
    near = np.flatnonzero((squared < LAMP_REACH**2) & (points[2] < WALL_HEIGHT))
    offset, squared = offset[:, near], squared[near]
    seen = np.ones(len(near), bool)
    for step in range(1, LAMP_STEPS + 1):
        passing = points[:2, near] + offset[:2] * (step / (LAMP_STEPS + 1))
        seen &= _look_up(walls, passing, 1) == 0
    facing = np.einsum("ij,ij->j", offset, normals[:, near]) / np.sqrt(squared)
    falloff = (1 - squared / LAMP_REACH**2) ** 2 / (1 + squared / LAMP_CORE**2)
    light = np.zeros(points.shape[1], np.float32)
    light[near] = seen * falloff * (np.maximum(facing, 0) + bounce * 0.45)
    return light


def _look_up(plan: Array, places: Array, texels_a_cell: int) -> Array:
    index = ((places / CELL_SIZE + REACH_CELLS) * texels_a_cell).astype(int)
    column, row = np.clip(index, 0, len(plan) - 1)
    return np.asarray(plan[row, column])


def _blurred(values: Array, weights: Array) -> Array:
    for _ in range(2):
        padding = [(len(weights) // 2,) * 2] + [(0, 0)] * (values.ndim - 1)
        padded, rows = np.pad(values, padding), len(values)
        total = sum(weight * padded[shift : shift + rows] for shift, weight in enumerate(weights))
        values = np.asarray(total).swapaxes(0, 1)
    return values
