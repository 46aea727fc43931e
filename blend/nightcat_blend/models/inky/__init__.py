"""Inky: a hunched little ghost, crying itself into a puddle."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.modelling.skinning import combined
from nightcat_blend.models.inky import body, clips, face, ink, tears
from nightcat_blend.style.ghost_maze import InkyStyle
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(InkyStyle)
    drawn_face = face.face(look)
    parts = [
        (combined([body.body(look), drawn_face.features]), material("Skin", roughness=0.7)),
        (ink.ink(look), material("Ink", roughness=0.25)),
        (combined([drawn_face.streams, tears.tears()]), ember("Tears", look.tears)),
    ]
    bones = [*body.BONES, *ink.BONES, *drawn_face.bones, *tears.BONES]
    add_clips(add_character("inky", bones, parts, look.size), clips.CLIPS)
