from nightcat_blend.kit.blocks import sheet
from nightcat_blend.kit.makers import Makers, Piece
from nightcat_blend.style.garden import GardenStyle
from nightcat_blend.style.section import Style


def makers(style: Style) -> Makers:
    look = style.of(GardenStyle)
    flat = sheet(-1.5, -1.5, 1.5, 1.5, 0).painted(look.stone)
    upright = sheet(-1.5, 0, 1.5, 2.25, 0).turned(x=90).moved(y=-1.5).painted(look.stone)
    return Makers(
        floor=lambda variant, far: Piece(flat),
        ground=lambda variant, far: Piece(flat),
        face=lambda ends, variant, far: Piece(upright),
        cap=lambda shape, variant, far: Piece(flat.moved(z=2.25)),
        pillar=look.stone,
    )
