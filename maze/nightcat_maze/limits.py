"""What a level file may hold. It is a promise: add to it, and take nothing away."""

FORMAT = 1
FIRST_KEYS = ("format", "name", "mode", "seed", "grid", "rules")
"""Files from before the others were added may use those words for notes or rules."""
KEYS = (*FIRST_KEYS, "theme", "idea", "order", "legend")
LEGEND_KEYS = {"prop": str, "solid": bool, "turn": float, "lamp": str, "wall": str}
MOST_LEGEND_ENTRIES = 200
MOST_WALL_THEMES = 16
LONGEST_SIDE = 256
MOST_BYTES = 1024 * 1024
LONGEST_NAME = 80
"""And of an idea."""
LONGEST_PROMPT = 120
MOST_STOPS = 100
"""Of one patrol."""
SEEDS = range(-(2**63), 2**63)
"""The whole numbers that TOML can hold."""
