"""How each model takes the light, beyond what its materials say."""

from dataclasses import replace

from nightcat.scene.backend import Look
from nightcat.session.assets import Assets

DARKEST_MOON = 0.45
"""Even in a wall's shadow a figure keeps this much moonlight, to stay readable."""
MOONLIT_EDGE = (0.012, 0.02, 0.05)
ITEM = Look(own_light=0.55, glow=1.0, lantern=0.3, defies_fog=1, contact_radius=0.9)
HOLE = Look(glow=2.4, lantern=0, defies_fog=1)
LOOKS = {
    "ghost": Look(
        own_light=0.85,
        glow=3.0,
        lantern=0.7,
        defies_fog=1,
        silhouette=(0.3, 0.36, 0.62),
        contact_radius=0.95,
        moon_shadow=True,
    ),
    "cat": Look(
        own_light=0.15,
        glow=2.6,
        lantern=0.3,
        defies_fog=0.6,
        silhouette=(0.1, 0.09, 0.3),
        contact_radius=1.35,
        moon_shadow=True,
    ),
    "fish": Look(
        own_light=0.35,
        glow=1.0,
        lantern=0.5,
        defies_fog=0.4,
        silhouette=(0.02, 0.4, 0.33),
        contact_radius=0.6,
    ),
    "sparkle": Look(glow=1.7, defies_fog=0.4),
    "gate": Look(own_light=0.3, defies_fog=0.3, contact_radius=1.5),
    "shrine": Look(own_light=0.05, glow=1.6, lantern=0.35),
    "tree": Look(rim=MOONLIT_EDGE, sway=0.0016),
    "bush": Look(rim=MOONLIT_EDGE, sway=0.012),
    "grave": Look(rim=MOONLIT_EDGE),
    "blinky": Look(
        own_light=0.45,
        glow=2.8,
        lantern=0.1,
        defies_fog=0.6,
    ),
    "inky": Look(
        own_light=0.5,
        glow=2.2,
        lantern=0.4,
        defies_fog=1,
    ),
    "spikes": Look(lantern=1.6),
    "signpost": Look(own_light=0.2, glow=2.4, lantern=0.5, defies_fog=1, contact_radius=0.8),
    "crypt_exit": Look(own_light=0.25, glow=2.0, lantern=0.6, defies_fog=1),
    "portal": Look(own_light=0.4, glow=2.0, lantern=0.4, defies_fog=1),
    **dict.fromkeys(("hole_large", "hole_small", "hole_frozen"), HOLE),
    **dict.fromkeys(("spinach", "carrot", "poop", "wine", "ice", "sword"), ITEM),
}
STYLED_RIMS = {"ghost": 0.45, "cat": 1.5, "blinky": 0.9, "inky": 0.4}
"""These have their style's `rim` colour, at this strength."""


def look_of(assets: Assets, model: str) -> Look:
    """The variants of a model, such as `tree_2`, share one look."""
    kind = model.rstrip("0123456789").removesuffix("_")
    look = LOOKS.get(kind, Look())
    if strength := STYLED_RIMS.get(kind):
        return replace(look, rim=[strength * c for c in assets.style(kind)["rim"]])
    return look
