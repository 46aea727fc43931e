"""Night Cat Maze's images."""

FISH, CAT, GATE = "fish_icon", "cat_icon", "gate_icon"
CAT_BADGE, CAT_ARROW = "cat_badge", "arrow_rose"
GATE_BADGE, GATE_ARROW = "gate_badge", "arrow_gold"
LOGO, CAUGHT, ESCAPED = "logo_night_cat", "emblem_caught", "emblem_escaped"
