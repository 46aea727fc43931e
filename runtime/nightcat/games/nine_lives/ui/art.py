"""Nine Lives' images."""

from nightcat.ui import icons
from nightcat_maze.stealth import CatKind

LOGO, MAP, DAWN = "logo_nine_lives", "map_nine_lives", "emblem_dawn"
SHADE, FLARE, DROP, NO_DROP = "shade_icon", "flare_icon", "oil_drop", "oil_drop_empty"
SEEN, HIDDEN = "eye_open", "eye_shut"
STAR, NO_STAR, LOCK = "star_full", "star_empty", "lock_icon"
GOLDEN_FISH, BONES, YARN, GRATE = "golden_fish_icon", "bones_icon", "yarn_icon", "grate_icon"
FLAP, BEACON, SHRINE, NIGHT_CAT = "flap_icon", "beacon_icon", "shrine_icon", "night_cat_icon"
CATS = {
    CatKind.STALKER: icons.CAT,
    CatKind.SLEEPER: "sleeper_icon",
    CatKind.AMBUSHER: "ambusher_icon",
    CatKind.NIGHT_CAT: NIGHT_CAT,
}
