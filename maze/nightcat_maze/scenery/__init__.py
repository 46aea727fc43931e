"""Where scenery stands. Every choice is seeded by position, so it stays put under edits."""

import hashlib

from nightcat_maze.level import Level
from nightcat_maze.scenery.themes import theme_of

SCENERY_VERSION = 1
"""Raise this when the same level would be dressed or charted differently: old bakes then lapse."""


def fingerprint(level: Level) -> str:
    """Changes when the scenery does, and not when a fish, a rule or the name does."""
    walls = [
        "".join("#" if level.is_wall(column, row) else "." for column in range(level.width))
        for row in range(level.height)
    ]
    theme = theme_of(level)
    fixtures = [(marker, level.find(marker)) for marker in sorted(theme.fixtures)]
    described = repr((SCENERY_VERSION, theme.kit, level.seed, walls, fixtures))
    return hashlib.sha256(described.encode()).hexdigest()[:32]
