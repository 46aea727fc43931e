"""What a level file may hold. It is a promise: add to it, and take nothing away."""

FORMAT = 1
KEYS = ("format", "name", "mode", "seed", "theme", "grid", "rules")
LONGEST_SIDE = 256
MOST_BYTES = 1024 * 1024
LONGEST_NAME = 80
SEEDS = range(-(2**63), 2**63)
"""The whole numbers that TOML can hold."""
