"""The crypt's kit: a tiled floor, and walls roofed with tombs. It is seen from above."""

from nightcat_blend.kit.blocks import mason_for
from nightcat_blend.kit.crypt.pieces import masonry, roof, tiled_floor
from nightcat_blend.kit.floor import ground
from nightcat_blend.kit.makers import Makers, Piece
from nightcat_blend.kit.wall import wall_face
from nightcat_blend.style.crypt import CryptStyle
from nightcat_blend.style.section import Style


def makers(style: Style) -> Makers:
    crypt = style.of(CryptStyle)
    wall, earth = masonry(crypt)
    return Makers(
        floor=lambda variant, far: Piece(tiled_floor(crypt, variant, mason_for(far))),
        ground=lambda variant, far: Piece(ground(earth, variant), roughness=1),
        face=lambda ends, variant, far: Piece(
            wall_face(wall, earth, ends, variant, mason_for(far))
        ),
        cap=lambda shape, variant, far: Piece(roof(crypt, shape, variant), occluded=False),
        pillar=wall.stone,
        whole_cap="00000000",
    )
