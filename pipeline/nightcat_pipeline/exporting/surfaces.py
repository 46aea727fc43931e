"""Unlit materials, in which a texture times a vertex's colour comes out as the game shows it."""

import io
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nightcat.cli.outputs import as_png
from nightcat.scene.atmosphere import EXPOSURE
from nightcat.scene.backend import ORIGIN, Finish, Floats, Picture, Vector
from nightcat.scene.scenery.finishes import NEAREST, WRAPS
from nightcat_pipeline.exporting import srgb
from nightcat_pipeline.exporting.document import UNLIT, VERTICES, Document, Item

LINEAR, MIPMAPPED = 9729, 9987
SAMPLES = np.array([(i, j, 7 - i - j) for i in range(1, 6) for j in range(1, 7 - i)]) / 7
"""Spread over a triangle, as shares of its corners."""
DARKEST = 0.01
"""A darker texture could not be divided out of the light."""
BRIGHT_SHARE = 0.98
"""Of the texels in use, so many are not clipped when a texture is brightened."""
MOST_TINT = 2.0
"""How much more one channel is brightened than another, so that warm light shows on cold stone."""
SPILL = 0.05
"""Of very bright light towards white, as `grade.glsl` has it."""
GLOW_LIFT = 0.004
"""How far a glowing coat lies above its surface, in units."""
_WRAP_OF = {name: number for number, name in WRAPS.items()}


@dataclass(frozen=True)
class Geometry:
    attributes: dict[str, int]
    """All but its colours."""
    indices: int
    points: Floats
    normals: Floats
    """These two are as the file has them."""


class Surface:
    """One material. Shade its vertices with `texture_at` in their colour, and with `glow`."""

    def __init__(
        self, name: str, finish: Finish, uvs: Floats, *, blends: bool, two_sided: bool
    ) -> None:
        """`uvs` has a row for each corner of each triangle that shows it."""
        self._name, self._finish, self._two_sided = name, finish, two_sided
        self._mode = "BLEND" if blends else "MASK" if finish.cut_out else "OPAQUE"
        self._has_coat = any(finish.glow) and bool(finish.picture or finish.glow_picture)
        self.glow = ORIGIN if self._has_coat else finish.glow
        self._gain = _gain(finish.picture, uvs) if finish.picture else (1.0, 1.0, 1.0)

    def texture_at(self, uvs: Floats, triangles: NDArray[Any]) -> Floats:
        """For each vertex, the mean colour of the picture on the triangles round it."""
        if not self._finish.picture:
            return np.ones((len(uvs), 3), np.float32)
        texels = _texels_at(self._finish.picture, SAMPLES @ uvs[triangles])
        texels[..., :3] *= texels[..., 3:]
        totals = np.zeros((len(uvs), 4), np.float32)
        np.add.at(totals, triangles, texels.sum(axis=1)[:, None])
        return np.maximum((totals[:, :3] + DARKEST) / (totals[:, 3:] + DARKEST), DARKEST)

    def primitives(
        self,
        document: Document,
        geometry: Geometry,
        shown: Floats,
        texture: Floats,
        paint: Floats,
        glow_strength: float,
    ) -> list[Item]:
        """`paint` is each vertex's own colour, with its alpha."""
        finish, light = self._finish, srgb.decode(shown) / (texture * self._gain)
        # Where there is more light than a colour can hold, its hue is kept.
        light /= np.maximum(light.max(axis=1, keepdims=True), 1)
        picture = finish.picture and _brightened(finish.picture, self._gain)
        colours = document.colours(np.hstack([light, paint[:, 3:]]))
        parts = [(self._material(document, self._name, picture, self._mode), {"COLOR_0": colours})]
        if self._has_coat:
            # An unlit material has one texture, so the glow is a second, translucent surface.
            red, green, blue = (glow_strength * channel for channel in finish.glow)
            coat = _coat(finish, (red, green, blue), is_solid=self._mode == "OPAQUE")
            lifted = document.accessor(geometry.points + GLOW_LIFT * geometry.normals, VERTICES)
            material = self._material(document, f"{self._name} glow", coat, "BLEND")
            parts.append((material, {"COLOR_0": document.colours(paint), "POSITION": lifted}))
        return [
            {"attributes": geometry.attributes | own, "indices": geometry.indices, "material": each}
            for each, own in parts
        ]

    def _material(self, document: Document, name: str, picture: Picture | None, mode: str) -> int:
        # These factors are for a viewer that does not know the extension.
        factors: Item = {"metallicFactor": 0, "roughnessFactor": 1}
        if picture:
            factors["baseColorTexture"] = {"index": _texture(document, picture)}
        material = {"name": name, "pbrMetallicRoughness": factors, "alphaMode": mode}
        material |= {"extensions": {UNLIT: {}}}
        return document.share("materials", {**material, "doubleSided": self._two_sided})


def _texture(document: Document, picture: Picture) -> int:
    wrap, filter_ = _WRAP_OF[picture.wrap], LINEAR if picture.smooth else NEAREST
    sampler = {"magFilter": filter_, "minFilter": MIPMAPPED, "wrapS": wrap, "wrapT": wrap}
    image = {"bufferView": document.view(picture.png), "mimeType": "image/png"}
    source, sampling = document.share("images", image), document.share("samplers", sampler)
    return document.share("textures", {"source": source, "sampler": sampling})


@cache
def _pixels(png: bytes) -> NDArray[np.uint8]:
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))


def _linear(pixels: NDArray[np.uint8]) -> Floats:
    shown = pixels / np.float32(255)
    return np.concatenate([srgb.decode(shown[..., :3]), shown[..., 3:]], axis=-1)


def _png(shown: NDArray[Any]) -> bytes:
    return as_png(Image.fromarray(np.round(255 * shown.clip(0, 1)).astype(np.uint8)))


def _texels_at(picture: Picture, uvs: NDArray[Any]) -> Floats:
    pixels = _pixels(picture.png)
    inside = {"repeat": uvs % 1, "clamp": uvs.clip(0, 1), "mirror": 1 - abs(uvs % 2 - 1)}
    size = np.array(pixels.shape[1::-1])
    place = np.minimum(inside[picture.wrap] * size, size - 1).astype(int)
    return _linear(pixels[place[..., 1], place[..., 0]])


def _gain(picture: Picture, uvs: Floats) -> Vector:
    """A vertex's colour can only darken, so a texture is brightened to leave room for lamps."""
    texels = _texels_at(picture, SAMPLES @ uvs).reshape(-1, 4)
    bright = np.quantile(texels[:, :3] * texels[:, 3:], BRIGHT_SHARE, axis=0)
    bright = np.maximum(bright, max(bright.max() / MOST_TINT, DARKEST))
    # In steps, so that materials which share a picture can still share it.
    red, green, blue = (2 ** (np.floor(-2 * np.log2(bright)) / 2)).tolist()
    return red, green, blue


@cache
def _brightened(picture: Picture, gain: Vector) -> Picture:
    if max(gain) == 1:
        return picture
    texels = _linear(_pixels(picture.png))
    texels[..., :3] = srgb.encode(texels[..., :3] * gain)
    return picture._replace(png=_png(texels))


@cache
def _coat(finish: Finish, glow: Vector, *, is_solid: bool) -> Picture:
    """Its glow as shown, at full brightness, and with the brightness as its alpha."""
    picture = finish.glow_picture or finish.picture
    assert picture is not None
    texels = _linear(_pixels(picture.png))[..., :3]
    light = (texels if finish.glow_picture else np.ones_like(texels)) * glow
    light += SPILL * np.maximum(light.max(axis=2, keepdims=True) - 1, 0)
    shown = srgb.encode(1 - np.exp(-EXPOSURE * light))
    alpha = brightness = shown.max(axis=2, keepdims=True)
    if finish.picture and not is_solid:
        cover = Image.fromarray(_pixels(finish.picture.png)[..., 3]).resize(shown.shape[1::-1])
        alpha = brightness * np.asarray(cover)[..., None] / 255
    # Where it is clear it has the glow's own hue, or filtering would give it a dark fringe.
    hue = np.where(brightness > 0, shown, shown.max(axis=(0, 1)))
    hue /= np.maximum(hue.max(axis=2, keepdims=True), DARKEST)
    return picture._replace(png=_png(np.concatenate([hue, alpha], axis=2)))
