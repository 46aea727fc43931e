"""The threat: a big, grinning black cat with its back up."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.modelling.skinning import combined, enclosure
from nightcat_blend.models import cat_body, cat_clips, cat_face, cat_head
from nightcat_blend.style.characters import Cat
from nightcat_blend.style.section import Style

OCCLUSION_DISTANCE = 0.45
OCCLUSION_STRENGTH = 0.85


def build(style: Style, variant: int) -> None:
    look = style.of(Cat)
    skull = cat_head.skull()
    face = cat_face.face(look, skull)
    coat = combined([cat_body.body(look), cat_head.head(look, skull)])
    shadow = OCCLUSION_STRENGTH * enclosure(coat.mesh, OCCLUSION_DISTANCE)
    coat = coat.changed(lambda mesh: mesh.painted((0, 0, 0), shadow))
    parts = [
        (combined([coat, face.markings]), material("Fur", roughness=0.72)),
        (combined([face.ivory, cat_body.claws(look)]), material("Ivory", roughness=0.35)),
        (face.eyes, ember("Eyes", cat_face.eye_glow(look))),
    ]
    bones = [*cat_body.BONES, *cat_head.bones(look), *face.bones]
    rig = add_character("cat", bones, parts, look.size)
    add_clips(rig, cat_clips.clips(stride=look.stride / rig.scale))
