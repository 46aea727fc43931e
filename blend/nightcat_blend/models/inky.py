"""Inky: a hunched little ghost, crying itself into a puddle."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.modelling.skinning import combined
from nightcat_blend.models import inky_body, inky_clips, inky_face, inky_ink, inky_tears
from nightcat_blend.style.ghost_maze import InkyStyle
from nightcat_blend.style.section import Style


def build(style: Style, variant: int) -> None:
    look = style.of(InkyStyle)
    face = inky_face.face(look)
    parts = [
        (combined([inky_body.body(look), face.features]), material("Skin", roughness=0.7)),
        (inky_ink.ink(look), material("Ink", roughness=0.25)),
        (combined([face.streams, inky_tears.tears()]), ember("Tears", look.tears)),
    ]
    bones = [*inky_body.BONES, *inky_ink.BONES, *face.bones, *inky_tears.BONES]
    add_clips(add_character("inky", bones, parts, look.size), inky_clips.CLIPS)
