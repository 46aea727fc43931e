"""Lights and outlines a framed model, so that it reads as a small icon on a dark ground."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nightcat.ui.theme import NIGHT
from nightcat_pipeline.images.painter import painted, spread
from nightcat_pipeline.images.portraits.framing import Frame
from nightcat_pipeline.images.portraits.posing import Array, Figure
from nightcat_pipeline.images.portraits.raster import (
    Fragments,
    fragments,
    shares,
    signed_areas,
)

SIDE = 448
"""In pixels."""
OUTLINE, MARGIN = 0.028, 0.045
"""Of the side."""
PALE_OUTLINE = (176, 166, 244, 255)
DARK = 0.12
"""A model whose brightness is mostly below this is outlined in a pale colour."""
KEY = np.array([-0.42, 0.62, 0.66])
"""Toward the main light, which is above the viewer's left shoulder."""
KEY_LIGHT, FILL_LIGHT = np.array([0.85, 0.8, 0.72]), np.array([0.3, 0.3, 0.38])
SHEEN, RIM_LIGHT = np.array([0.02, 0.017, 0.04]), np.array([0.1, 0.09, 0.22])
"""Added whatever the model's colour, so that a black one has a shape too."""
UPPER_SQUARENESS = 12
GAMMA = 2.2


def picture(figure: Figure, frame: Frame) -> Image.Image:
    inner = SIDE * (0.5 - MARGIN)
    seen = figure.points @ frame.view
    flat = (seen[..., :2] - frame.centre) / frame.radius * (inner, -inner) + SIDE / 2
    screen = np.dstack([flat, seen[..., 2]])
    faces_eye = signed_areas(screen) < 0
    normals = figure.normals @ frame.view * np.where(faces_eye, 1, -1)[:, None, None]
    two_sided = np.array([each.two_sided for each in figure.materials])[figure.surfaces]
    canvas = np.zeros((SIDE * SIDE, 4))
    for found in fragments(screen, faces_eye | two_sided, SIDE):
        colours, alphas = _shaded(figure, found, found.blend(normals))
        place = found.blend(screen)
        alphas *= place[:, 2] >= frame.farthest
        if frame.is_round:
            # Squarer at the top, where there may be ears.
            across, down = (place[:, :2] - SIDE / 2).T / inner
            power = np.where(down < 0, UPPER_SQUARENESS, 2)
            alphas *= np.abs(across) ** power + np.abs(down) ** power <= 1
        given = np.insert(colours, 3, 1, axis=1) * shares(found, alphas)[:, None]
        np.add.at(canvas, found.pixels, given)
    return _outlined(canvas.reshape(SIDE, SIDE, 4))


def _shaded(figure: Figure, found: Fragments, normals: Array) -> tuple[Array, Array]:
    """Each fragment's linear colour and its alpha, from its material as the game reads that."""
    paint, uvs = found.blend(figure.colours), found.blend(figure.uvs)
    albedo, glow = paint.copy(), paint[:, :3].copy()
    surfaces = figure.surfaces[found.triangles]
    for number in np.unique(surfaces):
        material, its = figure.materials[number], surfaces == number
        albedo[its] *= material.colour * _sampled(material.texture, uvs[its])
        glow[its] *= material.glow * _sampled(material.glow_texture, uvs[its])[:, :3]
        if not material.blends:
            albedo[its, 3] = albedo[its, 3].clip(0) >= material.cutoff
    normals = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-9)
    lit = ((normals @ KEY + 0.25) / 1.25).clip(0, 1)[:, None]
    edge = (1 - normals[:, 2:].clip(0, 1)) ** 3
    colours = albedo[:, :3] * (FILL_LIGHT + KEY_LIGHT * lit) + SHEEN * lit**2 + RIM_LIGHT * edge
    return (colours + glow).clip(0, 1), albedo[:, 3]


def _sampled(texture: NDArray[np.uint8] | None, uvs: Array) -> Array:
    if texture is None:
        return np.ones((1, 4))
    size = texture.shape[1::-1]
    columns, rows = (np.floor(uvs * size).astype(np.intp) % size).T
    return np.asarray((texture[rows, columns] / 255) ** (GAMMA, GAMMA, GAMMA, 1))


def _outlined(canvas: Array) -> Image.Image:
    """`canvas` is linear, with its colours multiplied by its alpha."""
    light, cover = canvas[..., :3], canvas[..., 3:]
    levels = np.dstack([(light / cover.clip(1e-9)) ** (1 / GAMMA), cover])
    image = Image.fromarray((levels.clip(0, 1) * 255).round().astype(np.uint8))
    is_dark = cover[light.max(axis=2) < DARK].sum() > cover.sum() / 2
    border = spread(image.getchannel("A"), OUTLINE * SIDE)
    backed = painted(border, PALE_OUTLINE if is_dark else NIGHT)
    backed.alpha_composite(image)
    return backed
