"""The nine nights as a player stands on them, and how their stars and lives are drawn."""

from typing import NamedTuple

from nightcat.games.nine_lives.sim.mode import CAMPAIGN
from nightcat.games.nine_lives.sim.snapshot import Star
from nightcat.games.nine_lives.ui import art
from nightcat.ui.backend import BoxStyle
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.words import spelt
from nightcat_maze.level import Level

LIVES = len(CAMPAIGN.levels)
ALL_STARS = LIVES * len(Star)
STAR_NAMES = {Star.ESCAPED: "Escape", Star.GOLDEN_FISH: "Golden fish", Star.UNTOUCHED: "Untouched"}
SPENT = (176, 156, 255, 70)
LIFE_SHARE, SPENT_LIFE = 0.88, 0.3
"""Of the room for each life: its image, and the dot that is left where it was."""


class Night(NamedTuple):
    number: int
    address: str
    name: str
    idea: str
    stars: frozenset[str]
    locked: bool

    @property
    def heading(self) -> str:
        return f"Night {self.number}: {self.name}" if self.name else f"Night {self.number}"


def night(shell: Shell, address: str) -> Night:
    """A locked one keeps its name and idea to itself."""
    number, locked = CAMPAIGN.levels.index(address) + 1, shell.progress.is_locked(address)
    name, idea = "", f"Escape night {number - 1} to open it." if locked else ""
    if not locked and (level := shell.library.shipped(address)):
        name, idea = level.name, level.idea
    return Night(number, address, name, idea, shell.progress.stars(address), locked)


def night_of(shell: Shell, level: Level) -> Night | None:
    """None for any other maze."""
    address = shell.library.name_among(CAMPAIGN.levels, level)
    return night(shell, address)._replace(name=level.name, idea=level.idea) if address else None


def lives_left(shell: Shell) -> int:
    return LIVES - shell.progress.wins(CAMPAIGN)


def told_lives(left: int) -> str:
    return f"The Night Cat has {spelt(left)} {'life' if left == 1 else 'lives'} left"


def told_stars(stars: frozenset[str]) -> str:
    won = [name.lower() for star, name in STAR_NAMES.items() if star in stars]
    return f"Stars: {', '.join(won)}" if won else "No stars yet"


def draw_stars(surface: Surface, stars: frozenset[str], centre: Point, size: float) -> None:
    for place, star in enumerate(Star, start=-1):
        at, alt = (centre[0] + place * size, centre[1]), "" if place else told_stars(stars)
        surface.icon(art.STAR if star in stars else art.NO_STAR, at, size, alt)


def draw_lives(surface: Surface, left: int, centre: Point, size: float) -> None:
    for life in range(LIVES):
        at = life_place(life, centre, size)
        if life < left:
            surface.icon(art.NIGHT_CAT, at, size * LIFE_SHARE)
        else:
            surface.box(
                Rect.around(at, size * SPENT_LIFE, size * SPENT_LIFE), BoxStyle(SPENT, size)
            )


def life_place(life: int, centre: Point, size: float) -> Point:
    return centre[0] + (life - (LIVES - 1) / 2) * size, centre[1]
