"""The ossuary's kit: arcades of niches under pantiled roofs, on rings of cobbles."""

from nightcat_blend.kit.makers import Makers, Piece
from nightcat_blend.kit.ossuary.arcade import arcade
from nightcat_blend.kit.ossuary.paving import dust, rosette
from nightcat_blend.kit.ossuary.roof import roof
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_blend.style.section import Style


def makers(style: Style) -> Makers:
    look = style.of(OssuaryStyle)
    return Makers(
        floor=lambda variant, far: Piece(rosette(look, variant, far), occluded=False),
        ground=lambda variant, far: Piece(dust(look, variant, far), roughness=1, occluded=False),
        face=lambda ends, variant, far: arcade(look, ends, variant, far),
        cap=lambda shape, variant, far: roof(look, shape, variant, far),
        pillar=look.arch,
        whole_cap="00000000",
    )
