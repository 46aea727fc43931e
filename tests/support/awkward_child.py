"""Makes models that Cycles and the game cannot show alike, and converts them.

`python -m support.awkward_child FOLDER`
"""

import json
import os
import sys
from pathlib import Path

import bpy
import numpy as np
from PIL import Image

from nightcat_blend.overrides.materials.nodes import feed
from nightcat_blend.scene import reset_scene
from support.material_child import DIAMOND, ORANGE, TEAL, Nodes, card, painted
from support.override_child import convert


def rim(_):
    n = Nodes()
    shaders = {1: n("BsdfTransparent"), 2: n("BsdfDiffuse", {0: TEAL})}
    card(n.end(n("MixShader", {0: n("LayerWeight", out="Facing"), **shaders})))


def added_light(_):
    n = Nodes()
    card(n.end(n("AddShader", {0: n("BsdfTransparent"), 1: n("Emission", {0: TEAL})})))


def tinted(_):
    n = Nodes()
    card(n.end(n("BsdfTransparent", {0: ORANGE})))


def invisible(_):
    n = Nodes()
    card(n.end(n("BsdfTransparent", {0: (1, 1, 1, 1)})))


def mist(_):
    n = Nodes()
    feed(n.tree.nodes["Material Output"].inputs["Volume"], n("VolumeScatter", {0: TEAL}))
    card(n.material)


def scaled_flat(_):
    card(Nodes().matt(TEAL)).scale.z = 0


def obj_with(folder, opacity_map):
    Image.fromarray(np.uint8(255 * painted()[..., :3])).save(folder / "_paint.png")
    Image.fromarray(np.uint8(255 * painted()[..., :3])).save(folder / "_again.png")
    Image.fromarray(np.uint8(255 * DIAMOND)).save(folder / "_holes.jpg")
    (folder / "grave_1.mtl").write_text(f"newmtl leaf\nmap_Kd _paint.png\nmap_d {opacity_map}\n")
    (folder / "grave_1.obj").write_text(
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl leaf\nf 1/1 2/2 3/3\n"
    )


def grey_opacity_map(folder):
    obj_with(folder, "_holes.jpg")


def colour_as_opacity_map(folder):
    obj_with(folder, "_again.png")


def fbx_opacity_maps(folder):
    obj_with(folder, "")
    (folder / "grave_1.obj").unlink()
    for name, file in [("Leaf", "_holes.jpg"), ("Bark", "_paint.png")]:
        n = Nodes(name)
        colour, holes = (bpy.data.images.load(str(folder / f)) for f in ("_paint.png", file))
        card(n.matt(n("TexImage", image=colour), Alpha=n("TexImage", image=holes)))
    bpy.ops.export_scene.fbx(filepath=str(folder / "grave_1.fbx"))


def hidden_node(folder):
    body, spare, strap = (card(None, x) for x in (0, 3, 6))
    body.name, spare.name, strap.name, strap.parent = "Body", "Spare", "Strap", spare
    path = folder / "grave_1.gltf"
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLTF_SEPARATE")
    tree = json.loads(path.read_text()) | {"extensionsUsed": ["KHR_node_visibility"]}
    for node in tree["nodes"]:
        node["extensions"] = {"KHR_node_visibility": {"visible": node["name"] != "Spare"}}
    path.write_text(json.dumps(tree))


if __name__ == "__main__":
    root, results = Path(sys.argv[1]), {}
    blends = (rim, added_light, tinted, invisible, mist, scaled_flat)
    for make in (*blends, grey_opacity_map, colour_as_opacity_map, fbx_opacity_maps, hidden_node):
        (folder := root / make.__name__).mkdir(parents=True)
        reset_scene()
        make(folder)
        if make in blends:
            bpy.ops.wm.save_as_mainfile(filepath=str(folder / "grave_1.blend"))
        results[make.__name__] = convert(folder)
    (root / "results.json").write_text(json.dumps(results))
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
