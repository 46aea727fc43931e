"""The threat: a big, grinning black cat with its back up."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.modelling.skinning import combined, enclosure
from nightcat_blend.models.cat import body, clips, face, head
from nightcat_blend.style.characters import Cat
from nightcat_blend.style.section import Style

OCCLUSION_DISTANCE = 0.45
OCCLUSION_STRENGTH = 0.85


def build(style: Style, variant: int) -> None:
    look = style.of(Cat)
    skull = head.skull()
    drawn_face = face.face(look, skull)
    coat = combined([body.body(look), head.head(look, skull)])
    shadow = OCCLUSION_STRENGTH * enclosure(coat.mesh, OCCLUSION_DISTANCE)
    coat = coat.changed(lambda mesh: mesh.painted((0, 0, 0), shadow))
    parts = [
        (combined([coat, drawn_face.markings]), material("Fur", roughness=0.72)),
        (combined([drawn_face.ivory, body.claws(look)]), material("Ivory", roughness=0.35)),
        (drawn_face.eyes, ember("Eyes", face.eye_glow(look))),
    ]
    bones = [*body.BONES, *head.bones(look), *drawn_face.bones]
    rig = add_character("cat", bones, parts, look.size)
    add_clips(rig, clips.clips(stride=look.stride / rig.scale))
