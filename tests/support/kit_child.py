"""Makes small hand-made kits and builds their parts, all in one Blender: `python -m ... FOLDER`."""

import hashlib
import json
import os
import shutil
import sys
from math import radians
from pathlib import Path

import bpy
import msgspec
import numpy as np

from nightcat.session.assets import BuiltTheme
from nightcat.session.build import GENERATOR, MANIFEST, MANIFEST_FORMAT
from nightcat_blend.job import Work
from nightcat_blend.kit.handmade import blend, job
from nightcat_blend.modelling.objects import add_to_scene, node_tree
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.errors import UserError
from nightcat_maze.theme_folders import find_theme
from nightcat_pipeline.kit_jobs import kit_jobs, part_blend_job

RED, GREEN, BLUE, CLEAR = (0.8, 0, 0, 1), (0, 0.8, 0, 1), (0, 0, 0.8, 1), (0, 0, 0, 0)


def paint(*bands, glow=None):
    """One band is a plain colour. More are a texture's, from the bottom up."""
    made = bpy.data.materials.new("paint")
    tree = node_tree(made)
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = bands[0]
    if len(bands) > 1:
        node = tree.nodes.new("ShaderNodeTexImage")
        node.image = bpy.data.images.new("bands", 16, 16 * len(bands), alpha=True)
        node.image.pixels.foreach_set(np.repeat(bands, 256, axis=0).astype(np.float32).ravel())
        node.image.pack()
        tree.links.new(node.outputs["Color"], inputs["Base Color"])
        if CLEAR in bands:
            tree.links.new(node.outputs["Alpha"], inputs["Alpha"])
    if glow:
        inputs["Emission Color"].default_value = glow
        inputs["Emission Strength"].default_value = 1
    return made


def add(kind, size, at=(0, 0, 0), turn=(0, 0, 0), colours=(BLUE,), glow=None, **options):
    getattr(bpy.ops.mesh, f"primitive_{kind}_add")(**options)
    made = bpy.context.object
    made.scale, made.location = np.array(size) / 2, at
    made.rotation_euler = [radians(angle) for angle in turn]
    made.data.materials.append(paint(*colours, glow=glow))


def banded(turn=(90, 0, 0), colours=(RED, GREEN), **options):
    """Red below and green above, and far from the origin."""
    add("plane", (400, 100, 1), (900, -50, 70), turn, colours, **options)


def arch():
    """Thin along X, with a doorway right through it, and a plinth that stands far out."""
    for y in (-1.5, 1.5):
        add("cube", (1, 1, 4), (0, y, 2))
    add("cube", (1, 4, 1), (0, 0, 3.5), colours=(RED,))
    add("cube", (2.4, 1, 0.3), (0, 1.5, 0.15))


def spiked():
    add("cube", (2, 2, 1), (5, 5, 5), colours=(GREEN,))
    add("cone", (0.3, 0.3, 3), (5, 5, 6), vertices=5)


def line():
    mesh = bpy.data.meshes.new("line")
    mesh.from_pydata([(0, 0, 0), (1, 0, 1), (2, 0, 2)], [], [(0, 1, 2)])
    add_to_scene("line", mesh)


def pillar():
    add("cube", (3, 3, 4), colours=(RED,))


def disc():
    add("cylinder", (2, 2, 0.2), vertices=8)


THEMES = {
    "banded": ("", {"wall.glb": banded}),
    "backwards": ("", {"wall.glb": lambda: banded((90, 0, 180))}),
    "askew": ("", {"wall.glb": lambda: banded((90, 0, 30))}),
    "lying": ("", {"wall.glb": lambda: banded((0, 0, 0))}),
    "turned": ("[models.wall]\nturn = 180", {"wall.glb": arch}),
    "glowing": ("", {"wall.glb": lambda: banded(colours=(CLEAR, RED), glow=GREEN)}),
    "grey_texture": ("", {"wall.glb": lambda: banded(colours=[(0.5, 0.5, 0.5, 1)] * 2)}),
    "grey_colour": ("", {"wall.glb": lambda: banded(colours=[(0.214, 0.214, 0.214, 1)])}),
    "dense": ("", {"wall.glb": lambda: add("uv_sphere", (2, 2, 2), segments=48, ring_count=24)}),
    "arched": ("", {"wall.blend": arch, "wall_2.glb": pillar, "corner.glb": pillar}),
    "tomb": ('extends = "crypt"', {"wall.glb": arch, "floor.glb": spiked, "corner.glb": pillar}),
    "roofed": ("", {"top.glb": lambda: add("plane", (1, 1, 1))}),
    "paved": ("", {"floor.glb": spiked, "floor_2.glb": disc, "ground.glb": disc}),
    "whole": ('extends = "../arched"', {"top.glb": disc, "top_2.glb": spiked}),
    "line": ("", {"wall.glb": line}),
    "point": ("", {"floor.glb": lambda: add("cube", (0, 0, 0))}),
    "flat_corner": ("", {"corner.glb": lambda: add("plane", (1, 1, 1))}),
}


def make_theme(folder, text, files):
    folder.mkdir()
    (folder / "theme.toml").write_text(text)
    for name, maker in files.items():
        reset_scene()
        maker()
        if name.endswith(".glb"):
            export_glb(folder / name)
        else:
            bpy.ops.wm.save_as_mainfile(filepath=str(folder / name))


def open_parts(root, name, parent, parts):
    """A theme of its parent's parts, as they are opened for editing."""
    make_theme(root / name, "", {})
    theme = load_theme(find_theme(parent, root), load_style())
    for part in parts:
        planned = part_blend_job(part, theme)
        blend.run(Work(planned.spec, planned.style, root, override=planned.override))
        (root / "opened.blend").rename(root / name / f"{part}.blend")


def build(root, names):
    """Writes a build that has only these themes' parts. Gives their notes, or their errors."""
    out, said, themes, files = root / "build", {}, {}, {}
    for name in names:
        folder = find_theme(name, root)
        theme, places, notes = load_theme(folder, load_style()), {}, []
        (out / folder.id / "models").mkdir(parents=True, exist_ok=True)
        try:
            for each in (each for each in kit_jobs(theme) if each.override):
                job.run(Work(each.spec, theme.style, out, override=each.override, notes=notes))
                [(file, usual)] = each.outputs.items()
                place = places[usual] = f"{folder.id}/{usual}"
                shutil.move(out / file, out / place)
                files[place] = {"sha256": hashlib.sha256((out / place).read_bytes()).hexdigest()}
        except UserError as error:
            notes = [str(error)]
        said[name] = "\n".join(notes)
        themes[folder.id] = BuiltTheme(name, folder.parent.id, theme.scenery, places)
    manifest = {"generator": GENERATOR, "format": MANIFEST_FORMAT, "levels": {}, "style": {}}
    (out / MANIFEST).write_bytes(msgspec.json.encode(manifest | {"files": files, "themes": themes}))
    return said


if __name__ == "__main__":
    root = Path(sys.argv[1])
    for name, (text, files) in THEMES.items():
        make_theme(root / name, text, files)
    open_parts(root, "opened", "graveyard", ("wall", "floor", "top", "corner", "ground"))
    open_parts(root, "reopened", "banded", ("wall",))
    (root / "said.json").write_text(json.dumps(build(root, [*THEMES, "opened", "reopened"])))
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
