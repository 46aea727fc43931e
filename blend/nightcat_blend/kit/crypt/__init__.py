"""The crypt's kit: a tiled floor, and walls of tombs under coffin lids."""

from nightcat_blend.kit.crypt.pieces import masonry, tiled_floor, tomb_front
from nightcat_blend.kit.crypt.roof import roof
from nightcat_blend.kit.floor import ground
from nightcat_blend.kit.makers import Makers, Piece
from nightcat_blend.style.crypt import CryptStyle
from nightcat_blend.style.section import Style


def makers(style: Style) -> Makers:
    crypt = style.of(CryptStyle)
    _, earth = masonry(crypt)
    return Makers(
        floor=lambda variant, far: Piece(tiled_floor(crypt, variant, far), occluded=False),
        ground=lambda variant, far: Piece(ground(earth, variant), roughness=1),
        face=lambda ends, variant, far: Piece(
            tomb_front(crypt, ends, variant, far), occluded=False
        ),
        cap=lambda shape, variant, far: Piece(
            roof(crypt, shape, variant, far), roughness=1, occluded=False
        ),
        pillar=crypt.stone,
        whole_cap="00000000",
    )
