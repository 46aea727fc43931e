"""The prop that the released artist's guide has people write, as a script for Blender's Python."""

import os
from dataclasses import dataclass
from typing import Annotated

import bpy

from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import around
from nightcat_blend.modelling.shapes import ellipsoid, sweep
from nightcat_blend.style.section import Colour, Range, Section, Style


@dataclass(frozen=True)
class PumpkinStyle(Section):
    NAME = "pumpkin"
    size: Annotated[float, Range(0.5, 3)]
    rind: Colour
    stalk: Colour


def build(style: Style, variant: int) -> None:
    look = style.of(PumpkinStyle)
    lobes = around(ellipsoid((0.36, 0.27, 0.45), 10).moved(x=0.28, z=0.45), 8)
    stalk = sweep([(0, 0, 0.7), (0, 0, 1), (0.14, 0, 1.15)], (0.12, 0.07, 0.06))
    shape = join([lobes.painted(look.rind), stalk.painted(look.stalk)])
    pumpkin = add_object("Pumpkin", shape, material("Rind", glow=(0.2, 0.2, 0.2)))
    ground_with_occlusion([pumpkin], distance=0.3, strength=0.6)
    fit_to_size(look.size)


if __name__ == "__main__":
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.world = bpy.data.worlds.new("World")
    build(Style({"pumpkin": {"size": 1.5, "rind": [1, 0.2, 0], "stalk": [0.1, 0.2, 0]}}), 1)
    bpy.context.view_layer.update()
    print(f"The pumpkin is {max(bpy.data.objects['Pumpkin'].dimensions):.2f} long.", flush=True)
    os._exit(0)  # Blender 4.5 can hang at exit.
