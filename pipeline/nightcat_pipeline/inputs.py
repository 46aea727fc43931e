"""The artist's files that a build reads. It must answer while they are broken or missing."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeGuard

from nightcat_blend.style.reader import shipped_style
from nightcat_maze.errors import UserError
from nightcat_maze.files import shipped_levels
from nightcat_maze.style_text import read_document
from nightcat_maze.theme_folders import THEME_FILE, places_of, shipped_themes
from nightcat_maze.tiled import links_of
from nightcat_pipeline.engine.links import gltf_links
from nightcat_pipeline.engine.plan import Plan, usual_overrides
from nightcat_pipeline.engine.steps import Step


@dataclass(frozen=True)
class Inputs:
    """Ask again after each save, which may have changed a `theme`, an `extends` or a tileset."""

    levels: tuple[str, ...]
    """Shipped names, or paths."""
    style: Path | None
    overrides: Path | None

    def named_files(self) -> set[Path]:
        files = (*self.level_files(), shipped_style(), self.style)
        return {Path(os.path.realpath(path)) for path in files if path}

    def files(self) -> set[Path]:
        tilesets = (path for level in self.level_files() for path in links_of(level).tilesets)
        return {*self.named_files(), *tilesets}

    def folders(self) -> set[Path]:
        overrides = self.overrides or usual_overrides()
        return {*theme_places(*self.level_files()), *filter(None, [overrides])}

    def level_files(self) -> list[Path]:
        return [shipped_levels().get(level, Path(level)) for level in self.levels]


def known_links(plan: Plan) -> Iterator[Path]:
    """Textures and the like, which an artist's model may link from anywhere."""
    for file in filter(None, {job.override for job in plan.chosen}):
        yield from (file.parent / name for name in gltf_links(file) if "\0" not in name)


def found_links(steps: Iterable[Step]) -> Iterator[Path]:
    """Those that only Blender could find."""
    for step in steps:
        if file := step.job.override:
            yield from (file.parent / name for name in step.result.linked)


def theme_places(*levels: Path) -> set[Path]:
    """Each folder in which a theme or an ancestor is looked for, whether or not it is there."""
    # Every build has all the shipped themes, whichever the level is in.
    waiting = [*shipped_themes().values()]
    for level in levels:
        waiting += [place for name in _named(level) for place in places_of(name, [level.parent])]
    found: set[Path] = set()
    while waiting:
        place = Path(os.path.realpath(waiting.pop()))
        if place not in found:
            found.add(place)
            if _is_name(parent := _tables(place / THEME_FILE).get("extends")):
                waiting += places_of(parent, [place, place.parent])
    return found


def _named(level: Path) -> Iterator[str]:
    tables = _tables(level)
    legend = tables.get("legend")
    entries = legend.values() if isinstance(legend, dict) else ()
    walls = [entry.get("wall") for entry in entries if isinstance(entry, dict)]
    return filter(_is_name, [tables.get("theme"), *walls, *links_of(level).themes])


def _is_name(value: Any) -> TypeGuard[str]:
    return isinstance(value, str) and "\0" not in value


def _tables(path: Path) -> dict[str, Any]:
    try:
        return read_document(path).tables
    except UserError:
        return {}  # The build says what is wrong, and the file itself is watched for the cure.
