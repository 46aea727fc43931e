"""The hero: a small sheet ghost with a lantern."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.models import ghost_body, ghost_clips, ghost_face, ghost_lantern
from nightcat_blend.style.characters import Ghost
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(Ghost)
    sheet = ghost_body.sheet(look)
    face = ghost_face.face(look, sheet.mesh)
    bones = [*ghost_body.BONES, *face.bones, *ghost_lantern.bones(look)]
    parts = [
        (sheet, material("Sheet", roughness=0.7)),
        (face.features, material("Face", roughness=0.85)),
        (ghost_lantern.frame(look), material("Lantern", roughness=0.4)),
        (ghost_lantern.glass(look), ember("Flame", look.flame)),
    ]
    rig = add_character("ghost", bones, parts, look.size)
    add_clips(rig, ghost_clips.clips(hover=look.hover / rig.scale))
