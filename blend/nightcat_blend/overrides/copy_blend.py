"""The job that writes a hand-made model as a .blend that needs no other file, to be edited."""

import bpy

from nightcat_blend.job import Work
from nightcat_blend.overrides.blend_specs import CopySpec
from nightcat_blend.overrides.loading import open_model
from nightcat_blend.overrides.materials.textures import TextureReader
from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable


def run(work: Work[CopySpec]) -> None:
    assert work.override is not None
    try:
        open_model(work.override, work.notes, work.linked)
        # It is going to another folder, from which no relative link would hold.
        bpy.ops.object.make_local(type="ALL")
        textures = TextureReader(work.override.parent, work.notes, work.linked)
        for image in bpy.data.images:
            if image.source == "FILE" and image.users and not image.packed_file:
                textures.find(image)
                image.pack()
    except OverrideError as error:
        raise UserError(f"Cannot open {printable(str(work.override))}: {error}") from error
    bpy.ops.wm.save_as_mainfile(filepath=str(work.out / "opened.blend"), compress=True, copy=True)
