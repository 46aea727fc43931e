"""Finds the themes that a level names, and the props of its legend in them."""

from dataclasses import dataclass, replace
from pathlib import Path

from nightcat_maze.level import Level
from nightcat_maze.limits import MOST_WALL_THEMES
from nightcat_maze.modes import roles_of
from nightcat_maze.problems import Problem, printable, quoted
from nightcat_maze.reading.source import Source
from nightcat_maze.style_text import StyleError
from nightcat_maze.theme_folders import NoSuchThemeError, ThemeFolder, find_theme
from nightcat_maze.toml_text import Places


@dataclass(frozen=True)
class Mention:
    """Where a level first names a theme, which is where that theme's faults are reported."""

    name: str
    place: Problem

    def faults(self, error: StyleError) -> list[Problem]:
        opening = f"In the theme {quoted(self.name)}:"
        return [replace(self.place, message=printable(f"{opening} {p}")) for p in error.problems]


def mentions(source: Source, places: Places, level: Level) -> list[Mention]:
    offsets = {level.theme: places.value("theme")} if level.theme else {}
    walls: set[str] = set()
    for character, entry in level.legend.items():
        if entry.wall:
            offset = places.value("legend", character, "wall")
            offsets.setdefault(entry.wall, offset)
            walls.add(entry.wall)
            if len(walls) > MOST_WALL_THEMES:
                message = f"Walls may come from {MOST_WALL_THEMES} themes, and no more. Use fewer."
                source.refuse(offset, message)
    return [Mention(name, source.problem(offset, "")) for name, offset in offsets.items()]


def find_all(source: Source, named: list[Mention], beside: Path) -> dict[str, ThemeFolder]:
    """Those that can be used, by their names as written."""
    found = {}
    for mention in named:
        try:
            folder = find_theme(mention.name, beside)
            _ = folder.props  # Listing its models finds what is wrong with the folder.
            found[mention.name] = folder
        except NoSuchThemeError as error:
            source.errors.append(replace(mention.place, message=str(error)))
        except StyleError as error:
            source.errors += mention.faults(error)
    return found


def check_props(
    source: Source, places: Places, level: Level, found: dict[str, ThemeFolder]
) -> None:
    props = {character: entry.prop for character, entry in level.legend.items() if entry.prop}
    if not props:
        return
    theme = found.get(level.theme) if level.theme else find_theme(roles_of(level).theme)
    for character, prop in props.items():
        if theme and (message := theme.unknown_prop(prop)):
            source.error(places.value("legend", character, "prop"), message)
