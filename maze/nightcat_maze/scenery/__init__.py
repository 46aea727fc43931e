"""Where scenery stands. Every choice is seeded by position, so it stays put under edits."""

import hashlib
from dataclasses import replace

from nightcat_maze.level import LegendEntry
from nightcat_maze.scenery.lighting import lighting_of
from nightcat_maze.scenery.themes import ThemedLevel

SCENERY_VERSION = 2
"""Raise this when the same level would be dressed or charted differently: old bakes then lapse."""


def fingerprint(themed: ThemedLevel) -> str:
    """Changes when the scenery does, and not when a fish, a rule, a name or a colour does."""
    level, theme, lighting = themed.level, themed.theme, lighting_of(themed.level)
    walls = [
        "".join("#" if level.is_wall(column, row) else "." for column in range(level.width))
        for row in range(level.height)
    ]
    fixtures = [(marker, level.find(marker)) for marker in sorted(lighting.fixtures)]
    entries = {key: _as_scenery(each) for key, each in level.legend.items()}
    placed = [(cell, entries[character]) for cell, character in sorted(level.placed.items())]
    placed = [(cell, entry) for cell, entry in placed if entry != LegendEntry()]
    named = [each.prop for group in theme.scatter for each in group]
    named += [entry.prop for _, entry in placed if entry.prop]
    props = theme.scatter, [theme.variants(name) for name in dict.fromkeys(named)]
    kits = [
        (k, sorted(each.parts.items())) for k, each in sorted({**themed.walls, "": theme}.items())
    ]
    described = (
        SCENERY_VERSION,
        lighting.moonlit,
        level.seed,
        walls,
        fixtures,
        placed,
        props,
        kits,
    )
    return hashlib.sha256(repr(described).encode()).hexdigest()[:32]


def _as_scenery(entry: LegendEntry) -> LegendEntry:
    """Of a game's own keys, all that counts is that a thing keeps scatter away."""
    extras = {"thing": True} if "thing" in entry.extras else {}
    turn = entry.turn if entry.prop else None
    return replace(entry, turn=turn, lamp=entry.lamp and "lit", extras=extras)
