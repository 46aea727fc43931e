"""The hero: a small sheet ghost with a lantern."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.models.ghost import body, clips, face, lantern
from nightcat_blend.style.characters import Ghost
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(Ghost)
    sheet = body.sheet(look)
    drawn_face = face.face(look, sheet.mesh)
    bones = [*body.BONES, *drawn_face.bones, *lantern.bones(look)]
    parts = [
        (sheet, material("Sheet", roughness=0.7)),
        (drawn_face.features, material("Face", roughness=0.85)),
        (lantern.frame(look), material("Lantern", roughness=0.4)),
        (lantern.glass(look), ember("Flame", look.flame)),
    ]
    rig = add_character("ghost", bones, parts, look.size)
    add_clips(rig, clips.clips(hover=look.hover / rig.scale))
