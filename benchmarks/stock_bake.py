"""The baseline bake: an object for each block, smart UV, 1024 pixels and 128 samples."""

import json
import time
from typing import Any

import bpy

from nightcat.games.registry import open_level
from nightcat_blend.bake.lights import add_lamps, add_moon
from nightcat_blend.bake.surfaces import grey
from nightcat_blend.scene import reset_scene, select_only, use_cycles
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.scenery import BakeStyle
from nightcat_maze.level import Level
from nightcat_maze.scenery.dressing import lamp_in
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_centre, to_z_up

PIXELS = 1024
SAMPLES = 128
EVERY = 16
"""One object in so many is baked, and the time is scaled up."""
SLAB = 0.3


def add_blocks(level: Level) -> list[Any]:
    """Plain boxes, which flatter the baseline: a wall and its cap, or a floor tile."""
    blocks = []
    for row in range(level.height):
        for column in range(level.width):
            wall = [(0.0, WALL_HEIGHT - SLAB), (WALL_HEIGHT - SLAB, WALL_HEIGHT)]
            for low, high in wall if level.is_wall(column, row) else [(-SLAB, 0.0)]:
                place = to_z_up(*cell_centre((column, row)), (low + high) / 2)
                size = (CELL_SIZE, CELL_SIZE, high - low)
                bpy.ops.mesh.primitive_cube_add(size=1, location=place, scale=size)
                blocks.append(bpy.context.object)
    return blocks


def main() -> None:
    level, style = open_level("night-cat").level, load_style().of(BakeStyle)
    reset_scene()
    blocks = add_blocks(level)
    cells = [(column, row) for row in range(level.height) for column in range(level.width)]
    add_lamps(filter(None, (lamp_in(level, cell) for cell in cells)))
    add_moon(style)
    surface = grey(style.bounce)
    nodes = surface.node_tree.nodes
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = bpy.data.images.new("Light", PIXELS, PIXELS, float_buffer=True)
    nodes.active.select = True
    for block in blocks:
        block.data.materials.append(surface)
    select_only(blocks)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(island_margin=0.002)
    bpy.ops.object.mode_set(mode="OBJECT")
    use_cycles(SAMPLES)
    chosen = blocks[::EVERY]
    select_only(chosen)
    began = time.process_time()
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=2)
    seconds = (time.process_time() - began) * len(blocks) / len(chosen)
    print(json.dumps({"cpu": seconds, "baked": len(chosen), "objects": len(blocks)}))


if __name__ == "__main__":
    main()
