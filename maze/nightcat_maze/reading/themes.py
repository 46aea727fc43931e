"""Finds the themes that a level names, and the props of its legend in them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from nightcat_maze.level import Level
from nightcat_maze.limits import MOST_WALL_THEMES
from nightcat_maze.modes import roles_of
from nightcat_maze.problems import LevelError, Problem, printable, quoted
from nightcat_maze.reading.source import Source
from nightcat_maze.style_text import StyleError
from nightcat_maze.theme_folders import NoSuchThemeError, ThemeFolder, find_theme
from nightcat_maze.toml_text import Places


@dataclass(frozen=True)
class Mention:
    """A theme, and where a level first names it, which is where its faults are reported."""

    name: str
    place: Problem
    folder: ThemeFolder

    def faults(self, error: StyleError) -> list[Problem]:
        return _faults(self.name, self.place, error)


class ThemedLevelError(LevelError):
    """It has the themes that were found, so that a check can add what is wrong in their tables."""

    def __init__(self, source: Source, mentions: Iterable[Mention]) -> None:
        super().__init__(source.filename, source.errors)
        self.mentions = tuple(mentions)


def named(source: Source, places: Places, level: Level) -> dict[str, int | None]:
    """Each theme's name as written, and where it first is."""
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
    return offsets


def find_all(source: Source, offsets: Mapping[str, int | None], beside: Path) -> list[Mention]:
    """Those that can be used. The others are reported."""
    found = []
    for name, offset in offsets.items():
        place = source.problem(offset, "")
        try:
            folder = find_theme(name, beside)
            _ = folder.props  # Listing its models finds what is wrong with the folder.
            found.append(Mention(name, place, folder))
        except NoSuchThemeError as error:
            source.error(offset, str(error))
        except StyleError as error:
            for fault in _faults(name, place, error):
                source.error(offset, fault.message)
    return found


def check_props(
    source: Source, places: Places, level: Level, found: Mapping[str, ThemeFolder]
) -> None:
    props = {character: entry.prop for character, entry in level.legend.items() if entry.prop}
    if not props:
        return
    theme = found.get(level.theme) if level.theme else find_theme(roles_of(level).theme)
    for character, prop in props.items():
        if theme and (message := theme.unknown_prop(prop)):
            source.error(places.value("legend", character, "prop"), message)


def _faults(name: str, place: Problem, error: StyleError) -> list[Problem]:
    opening = f"In the theme {quoted(name)},"
    return [replace(place, message=printable(f"{opening} {each}")) for each in error.problems]
