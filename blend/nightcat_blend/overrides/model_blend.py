"""The job that writes a generated model as a .blend, to be edited and used as its override."""

from math import radians
from typing import Any

import bpy
from msgspec.structs import asdict

from nightcat_blend.job import Work
from nightcat_blend.model_job import generate
from nightcat_blend.overrides.materials.surfaces import show_glow
from nightcat_blend.overrides.workspace import add_camera, add_light, collect, save
from nightcat_blend.specs import ModelBlendSpec

MOON = (0.7, 0.78, 1.0)
LANTERN = (1.0, 0.75, 0.45)
NOTE = """\
While this file is in a theme's folder or the overrides folder, it replaces the generated {name}.
Save it and build, or leave `nightcat-assets watch` running. Delete it to go back.

- Face -Y, with Z up. The longest side is scaled to `size` under [models.{name}] or [{section}].
- Above {triangles} triangles it is simplified for you. Modifiers need not be applied.
- The colours are in the colour attribute "Colour": change them in Vertex Paint.
- Lights, cameras and whatever is hidden stay out of the game.
"""
CLIPS_NOTE = "- The game plays the actions {clips}. Choose one in the Action Editor.\n"
PARTS_NOTE = "- The game finds the objects {parts} by name. Keep those names.\n"


def run(work: Work[ModelBlendSpec]) -> None:
    generate(work.spec.source, work.style)
    spec, scene = work.spec.model, bpy.context.scene
    for material in bpy.data.materials:
        show_glow(material)
    for armature in (each for each in scene.objects if each.type == "ARMATURE"):
        _show_first_clip(armature)
    collect(spec.name, scene.objects)
    size = work.style.values[work.spec.section]["size"]
    moon = add_light("Moon", "SUN", MOON, 2.5)
    moon.location, moon.rotation_euler = (0, 0, 2 * size), (radians(25), radians(-25), 0)
    lantern = add_light("Lantern", "POINT", LANTERN, 50 * size**2)
    lantern.location = (size, -1.5 * size, size)
    camera = add_camera((0, 0, 0 if spec.centred else 0.4 * size), size)
    collect("Preview only", [moon, lantern, camera])
    clips = CLIPS_NOTE.format(clips=", ".join(spec.clips)) if spec.clips else ""
    parts = PARTS_NOTE.format(parts=", ".join(spec.parts)) if spec.parts else ""
    save(
        work.out / "opened.blend",
        NOTE.format(**asdict(spec), section=work.spec.section) + clips + parts,
    )


def _show_first_clip(armature: Any) -> None:
    armature.data.display_type = "STICK"
    armature.show_in_front = True
    animation = armature.animation_data
    strip = animation.nla_tracks[0].strips[0]
    animation.action, animation.action_slot = strip.action, strip.action_slot
    bpy.context.scene.frame_end = round(strip.frame_end)
    bpy.context.scene.frame_set(0)
