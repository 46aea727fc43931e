"""The most that a level may hold."""

LONGEST_SIDE = 256
MOST_BYTES = 1024 * 1024
MOST_FISH = 1000
MOST_CHASERS = 32
LONGEST_NAME = 80
SEEDS = range(-(2**63), 2**63)
"""The whole numbers that TOML can hold."""
