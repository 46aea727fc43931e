"""How each model takes the light, beyond what its materials say."""

from dataclasses import replace

from nightcat.scene.backend import Look
from nightcat.session.assets import Assets

DARKEST_MOON = 0.45
"""Even in a wall's shadow a figure keeps this much moonlight, to stay readable."""
MOONLIT_EDGE = (0.012, 0.02, 0.05)
ICY_EDGE = (0.03, 0.07, 0.14)
STILL_LIFE = Look(rim=MOONLIT_EDGE)
LANDMARK = Look(own_light=0.04, lantern=0.6, rim=MOONLIT_EDGE)
ITEM = Look(own_light=0.55, glow=1.0, lantern=0.3, defies_fog=1, contact_radius=0.9)
HOLE = Look(glow=2.4, lantern=0, defies_fog=1)
CAT = Look(
    own_light=0.1,
    glow=2.6,
    lantern=0.3,
    silhouette=(0.035, 0.05, 0.17),
    contact_radius=2.0,
    contact_width=0.58,
    moon_shadow=True,
    rim_breadth=1,
    lingers=3,
    glows_through=True,
)
LOOKS = {
    "ghost": Look(
        own_light=0.85,
        glow=3.0,
        lantern=0.7,
        defies_fog=1,
        silhouette=(0.22, 0.25, 0.4),
        contact_radius=0.95,
        moon_shadow=True,
    ),
    "cat": CAT,
    "stalker": CAT,
    "sleeper": replace(CAT, own_light=0.22, contact_radius=1.7, contact_width=0.8),
    "ambusher": replace(CAT, own_light=0.3, lantern=0.2, contact_width=0.45),
    "night_cat": replace(CAT, contact_radius=3.4, contact_width=0.45, defies_fog=0.5),
    "fish": Look(
        own_light=0.35,
        glow=1.0,
        lantern=0.5,
        silhouette=(0.025, 0.34, 0.28),
        contact_radius=0.6,
        lingers=5,
    ),
    "sparkle": Look(glow=1.7, defies_fog=1),
    "gate": Look(
        own_light=0.4,
        lantern=0.5,
        defies_fog=0.55,
        rim=(0.05, 0.04, 0.11),
        contact_radius=1.5,
        glows_through=True,
    ),
    "shrine": Look(own_light=0.12, glow=1.6, lantern=0.35),
    "tree": Look(rim=MOONLIT_EDGE, sway=0.0016),
    "bush": Look(rim=MOONLIT_EDGE, sway=0.012),
    "topiary": Look(rim=MOONLIT_EDGE, sway=0.002),
    "snowy_pine": Look(rim=MOONLIT_EDGE, sway=0.0012),
    "flowers": Look(own_light=0.05, rim=MOONLIT_EDGE, sway=0.04),
    "cobweb": Look(own_light=0.08, sway=0.004),
    "ice_crystal": Look(own_light=0.05, glow=1.6, rim=ICY_EDGE),
    "ice_sisters": replace(LANDMARK, rim=ICY_EDGE),
    **dict.fromkeys(("grave", "keepsake", "gourd", "bone_pile", "broken_arch"), STILL_LIFE),
    "snow_cat": STILL_LIFE,
    **dict.fromkeys(("mausoleum", "cat_statue", "cat_fountain", "great_skull"), LANDMARK),
    "sarcophagus": Look(lantern=0.7),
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
    "bones": Look(own_light=0.3, lantern=0.45, lingers=2),
    "yarn": Look(
        own_light=0.55, lantern=0.4, silhouette=(0.2, 0.1, 0.45), contact_radius=0.65, lingers=4
    ),
    "grate": Look(own_light=0.2, glow=1.9, lantern=0.4, rim=ICY_EDGE, lingers=3),
    "flap": Look(own_light=0.22, glow=1.0, lantern=0.45, lingers=3),
    "golden_fish": Look(
        own_light=0.35,
        glow=1.0,
        lantern=0.4,
        silhouette=(0.5, 0.3, 0.02),
        contact_radius=0.7,
        lingers=5,
    ),
    "beacon": Look(own_light=0.25, lantern=0.5, defies_fog=0.55, rim=MOONLIT_EDGE),
}
STYLED_RIMS = {"ghost": 0.45, "cat": 2.3, "blinky": 0.9, "inky": 0.4}
STYLED_RIMS |= {"stalker": 2.3, "sleeper": 0.7, "ambusher": 0.6, "night_cat": 1.8}
"""These have their style's `rim` colour, at this strength."""


def look_of(assets: Assets, model: str) -> Look:
    """The variants of a model, such as `tree_2`, share one look."""
    kind = model.rstrip("0123456789").removesuffix("_")
    look = LOOKS.get(kind, Look())
    if strength := STYLED_RIMS.get(kind):
        return replace(look, rim=[strength * c for c in assets.style(kind)["rim"]])
    return look
