"""Collects what must be baked while a scene is read, then bakes it and fills in the coats."""

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import bpy
import numpy as np

from nightcat_blend.overrides.materials.baking.cycles import (
    ALPHA,
    COLOUR,
    COVERED,
    GLOW,
    CyclesBaker,
)
from nightcat_blend.overrides.materials.baking.needs import Sheet, as_sheet, differs_by_object
from nightcat_blend.overrides.materials.baking.patches import SAMPLES, Patch, bake_atlas, density
from nightcat_blend.overrides.materials.faces import Coat, Faces
from nightcat_blend.overrides.materials.finishing import BRIGHTEST, TOO_BRIGHT, Finisher
from nightcat_blend.overrides.materials.losses import Losses
from nightcat_blend.overrides.materials.pixels import CLEAR, Pixels, filled, to_srgb
from nightcat_blend.overrides.materials.plain import Layers
from nightcat_blend.overrides.materials.surfaces import SampledTexture, Surface
from nightcat_blend.overrides.materials.textures import TextureReader

MOST_VARIANTS = 32
"""Of one mesh whose instances each look different. Each takes a bake."""
REPEATED = f"Baked only {MOST_VARIANTS} of the instances that have {{}}. The rest repeat those."
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], dtype=np.float64)
OVERHANG = 1e-3
"""UVs that leave the square by no more than this are still inside it."""
EVEN = 1e-3
"""A channel that varies by less needs no texture."""


@dataclass
class _Variants:
    patches: list[Patch] = field(default_factory=list)
    asked: int = 0


class Baker:
    def __init__(self, textures: TextureReader, losses: Losses, finisher: Finisher) -> None:
        self._textures, self._losses, self._finisher = textures, losses, finisher
        self._sheet, self._differs = cache(as_sheet), cache(differs_by_object)
        self._sheets: dict[tuple[Any, Layers], list[Coat]] = defaultdict(list)
        self._meshes: dict[Any, dict[object, _Variants]] = defaultdict(
            lambda: defaultdict(_Variants)
        )

    def order(self, source: Any, bare: Surface, faces: Faces) -> Coat:
        coat = Coat(bare)
        if sheet := self._sheet(source, faces.layers):
            coat.uvs = faces.uvs(sheet.placement)
            if sheet.extension or np.abs(coat.uvs - 0.5).max() <= 0.5 + OVERHANG:
                self._sheets[source, faces.layers].append(coat)
                return coat
        # Instances share their evaluated mesh, and so can share a bake.
        variants = self._meshes[source][faces.shown.data.as_pointer(), faces.corners.min()]
        most = MOST_VARIANTS if self._differs(source) else 1
        if variants.asked < most or (most > 1 and not faces.is_instance):
            variants.patches.append(patch := Patch.of(faces))
        else:
            patch = variants.patches[variants.asked % most]
            if most > 1:
                self._losses.add(REPEATED, source.name)
        variants.asked += 1
        patch.wearers.append((coat, faces.corners))
        return coat

    def bake(self, size: float) -> None:
        if not self._sheets and not self._meshes:
            return
        patches = {
            source: [patch for variants in meshes.values() for patch in variants.patches]
            for source, meshes in self._meshes.items()
        }
        texels = density([patch for each in patches.values() for patch in each], size)
        with closing(CyclesBaker()) as cycles:
            for (source, layers), coats in self._sheets.items():
                sheet = self._sheet(source, layers)
                assert sheet is not None
                baked = _bake_sheet(cycles, source, sheet)
                self._coat(coats, baked, sheet.interpolation, sheet.extension, sheet.is_exact)
            for source, own in patches.items():
                coats = [coat for patch in own for coat, _ in patch.wearers]
                self._coat(coats, bake_atlas(cycles, source, own, texels), "Linear", None, False)

    def _coat(
        self,
        coats: list[Coat],
        baked: Pixels,
        interpolation: str,
        extension: str | None,
        exact: bool,
    ) -> None:
        def picture(light: Pixels, alpha: Pixels) -> SampledTexture:
            texture = self._textures.add(np.dstack([to_srgb(light), alpha]))
            return SampledTexture(texture, interpolation, extension or "EXTEND")

        surface, covered = coats[0].surface, baked[..., COVERED] > 0
        alpha = filled(baked[..., ALPHA, None], covered)[..., 0]
        seen = covered & (alpha > CLEAR)
        colour, glow = (filled(baked[..., each], seen).clip(0) for each in (COLOUR, GLOW))
        if glow.max() > BRIGHTEST:
            self._losses.add(TOO_BRIGHT, surface.name)
        glow /= np.maximum(glow.max(axis=2, keepdims=True), 1)
        tint, glow_tint, glow_picture = colour[0, 0], glow[0, 0], None
        if _varies(alpha):
            surface = replace(surface, picture=picture(colour, alpha))
            surface = self._finisher.with_picture_alpha(surface, None)
        else:
            shown = picture(colour, np.ones_like(alpha)) if _varies(colour) else None
            surface = replace(surface, picture=shown, alpha=round(float(alpha[0, 0]), 3))
        if _varies(glow):
            glow_tint, glow_picture = np.ones(3), picture(glow, np.ones_like(alpha))
        tint = np.ones(3) if surface.picture else tint.astype(np.float64).clip(0, 1)
        surface, tint = self._finisher.with_glow(
            surface, tint, glow_tint.astype(np.float64), glow_picture
        )
        if surface.needs_uvs and not exact:
            height, width = alpha.shape
            self._losses.add(f"Baked {{}} into a texture of {width} x {height}.", surface.name)
        for coat in coats:
            coat.surface, coat.colours = surface, np.append(tint, 1)


def _varies(pixels: Pixels) -> bool:
    return bool(np.ptp(pixels, axis=(0, 1)).max() > EVEN)


def _bake_sheet(cycles: CyclesBaker, source: Any, sheet: Sheet) -> Pixels:
    mesh = bpy.data.meshes.new("Sheet")
    mesh.from_pydata(np.insert(SQUARE, 2, 0, axis=1).tolist(), [], [range(4)])
    # These are the UVs that the material's own mapping turns into the square.
    matrix = np.array(sheet.placement.matrix)
    uvs = (SQUARE - matrix[:2, 3]) @ np.linalg.pinv(matrix[:2, :2]).T
    mesh.uv_layers.new(name=sheet.placement.uv_layer).uv.foreach_set("vector", uvs.ravel())
    # Cycles takes its first sample at the middle of a texel.
    samples = 1 if sheet.is_exact or sheet.interpolation == "Closest" else SAMPLES
    baked = cycles.bake(source, bpy.data.objects.new("Sheet", mesh), SQUARE, sheet.size, samples)
    bpy.data.meshes.remove(mesh)
    return baked
