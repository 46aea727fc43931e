"""The garden's kit: clipped hedges in stone kerbs, gravel paths, and a mown lawn."""

from functools import partial

from nightcat_blend.kit.garden.hedge import hedge_side, hedge_top
from nightcat_blend.kit.garden.paths import gravel, lawn
from nightcat_blend.kit.makers import Makers
from nightcat_blend.style.garden import GardenStyle
from nightcat_blend.style.section import Style


def makers(style: Style) -> Makers:
    look = style.of(GardenStyle)
    return Makers(
        floor=partial(gravel, look),
        ground=partial(lawn, look),
        face=partial(hedge_side, look),
        cap=partial(hedge_top, look),
        pillar=look.kerb,
    )
