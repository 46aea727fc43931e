"""Three clusters of ice crystals, each in a heap of snow."""

from nightcat_blend.kit.frost.forms import cluster, mound
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.style.frost import IceCrystalStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

CRYSTALS = (3, 5, 7)
INNER_LIGHT = (0.1, 0.14, 0.18)


def build(style: Style, variant: int) -> None:
    look, rng = style.of(IceCrystalStyle), Rng("ice crystal", variant)
    crystals = cluster(rng, CRYSTALS[variant], 1, look.ice, look.rime)
    crystals = crystals.bent(lambda points: points.clip((-9, -9, 0)))
    add_object("Crystals", crystals, material("Ice", roughness=0.3, glow=INNER_LIGHT))
    add_object("Snow", mound(rng, (0.5, 0.46, 0.16), look.snow, 14, 3), material("Snow"))
    fit_to_size(look.size)
