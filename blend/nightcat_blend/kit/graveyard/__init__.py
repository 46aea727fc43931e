"""The graveyard's kit: block walls edged with round red coping stones, and flagstones."""

from functools import partial

from nightcat_blend.kit.blocks import mason_for
from nightcat_blend.kit.floor import flagstones, ground
from nightcat_blend.kit.graveyard.cap import cap
from nightcat_blend.kit.makers import Makers, Piece
from nightcat_blend.kit.wall import wall_face
from nightcat_blend.style.scenery import CapStyle, FloorStyle, WallStyle
from nightcat_blend.style.section import Style


def makers(style: Style) -> Makers:
    wall, top, floor = style.of(WallStyle), style.of(CapStyle), style.of(FloorStyle)
    return Makers(
        floor=lambda variant, far: Piece(flagstones(floor, variant, mason_for(far))),
        ground=lambda variant, far: Piece(ground(floor, variant), roughness=1),
        face=lambda ends, variant, far: Piece(
            wall_face(wall, floor, ends, variant, mason_for(far))
        ),
        cap=partial(cap, top),
        pillar=wall.stone,
    )
