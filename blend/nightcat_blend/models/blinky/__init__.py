"""Blinky: a long, one-eyed shroud that swims through walls with its hands out."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.models.blinky import body, clips, face, hands
from nightcat_blend.style.ghost_maze import BlinkyStyle
from nightcat_blend.style.section import Style

PALLOR = (0.3, 0.3, 0.3)
"""It shines faintly by itself, since it is mostly met in the dark."""


def build(style: Style, variant: int) -> None:
    look = style.of(BlinkyStyle)
    parts = [
        (face.face(look), ember("Eye", (1, 1, 1))),
        (hands.hands(look), material("Hands", glow=PALLOR)),
        (body.shroud(look), material("Shroud", glow=PALLOR, alpha=look.opacity)),
    ]
    bones = [*body.BONES, *face.BONES, *hands.BONES]
    rig = add_character("blinky", bones, parts, look.size)
    add_clips(rig, clips.clips(hover=look.hover / rig.scale))
