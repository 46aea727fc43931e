"""Blinky: a long, one-eyed shroud that swims through walls with its hands out."""

from nightcat_blend.modelling.clips import add_clips
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.models import blinky_body, blinky_clips, blinky_face, blinky_hands
from nightcat_blend.style.ghost_maze import BlinkyStyle
from nightcat_blend.style.section import Style

PALLOR = (0.3, 0.3, 0.3)
"""It shines faintly by itself, since it is mostly met in the dark."""


def build(style: Style, variant: int) -> None:
    look = style.of(BlinkyStyle)
    parts = [
        (blinky_face.face(look), ember("Eye", (1, 1, 1))),
        (blinky_hands.hands(look), material("Hands", glow=PALLOR)),
        (blinky_body.shroud(look), material("Shroud", glow=PALLOR, alpha=look.opacity)),
    ]
    bones = [*blinky_body.BONES, *blinky_face.BONES, *blinky_hands.BONES]
    rig = add_character("blinky", bones, parts, look.size)
    add_clips(rig, blinky_clips.clips(hover=look.hover / rig.scale))
