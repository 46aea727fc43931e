"""The frost's kit: columns of ice under snow and icicles, on a frozen pond."""

from nightcat_blend.kit.frost.cap import cap
from nightcat_blend.kit.frost.floor import ground, pond
from nightcat_blend.kit.frost.wall import wall_face
from nightcat_blend.kit.makers import Makers, Piece
from nightcat_blend.style.frost import FrostStyle
from nightcat_blend.style.section import Style

ICE_ROUGHNESS = 0.4


def makers(style: Style) -> Makers:
    look = style.of(FrostStyle)
    # Ice is brightest in its joints, where occlusion would darken it.
    return Makers(
        floor=lambda variant, far: Piece(pond(look, variant, far), occluded=False),
        ground=lambda variant, far: ground(look, variant, far),
        face=lambda ends, variant, far: Piece(
            wall_face(look, ends, variant, far), ICE_ROUGHNESS, occluded=False
        ),
        cap=lambda shape, variant, far: cap(look, shape, variant, far),
        pillar=look.ice,
    )
