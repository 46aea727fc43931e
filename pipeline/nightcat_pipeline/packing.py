"""Chooses what of a build goes into a pack."""

import io
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from nightcat.session.assets import BuiltTheme
from nightcat.session.build import Build, shipped_build
from nightcat.session.packs.index import (
    FORMAT,
    Index,
    PackedBake,
    PackedFile,
    PackedLevel,
    PackedTheme,
)
from nightcat.session.packs.reader import PackReader
from nightcat.session.packs.writer import pack_bytes
from nightcat_maze.level import Level
from nightcat_maze.scenery.themes import lineage_of, theme_name, wall_themes
from nightcat_maze.theme_folders import OWN, shipped_themes
from nightcat_maze.writer import to_toml
from nightcat_pipeline.engine.content import digest
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.plan import LevelRequest

Table = Mapping[str, Any]
"""A build's manifest."""


def without_paths(request: LevelRequest) -> LevelRequest:
    """With its themes called by plain names. This comes before the build, as a bake knows them."""
    level = request.level
    names = {written: _plain_name(folder.id) for written, folder in request.themes.items()}
    legend = {
        character: replace(entry, wall=entry.wall and names[entry.wall])
        for character, entry in level.legend.items()
    }
    lineages = {names[written]: ids for written, ids in level.lineages.items()}
    level = replace(level, theme=level.theme and names[level.theme], legend=legend)
    themes = {names[written]: folder for written, folder in request.themes.items()}
    return replace(request, level=replace(level, lineages=lineages), themes=themes)


def make_pack(levels: Mapping[str, Level], built: Path, name: str) -> bytes:
    """Of these levels, from that build. Raises PackError if a player would be refused it."""
    build, usual = Build.open(built), Build.open(shipped_build()).manifest
    table = build.manifest
    themes = {each: _theme(table, each) for each in _themes_of(levels, table)}
    used = _places_used(levels, themes)
    files: dict[str, bytes] = {}
    # A job's files go together or not at all, as a kit's near and far forms must match.
    for job in Published.open(built).manifest.jobs.values():
        places = list(job.outputs.values())
        if job.level is None:
            hashes = _hashes(table, places)
            if job.theme not in (None, *themes) or hashes == _hashes(usual, places):
                continue
            # A theme's job may have run, and come out just as the game's own did.
            roots = [place.removeprefix(f"themes/{job.theme}/") for place in places]
            is_unused = job.theme and used.isdisjoint(places)
            if is_unused or hashes == _hashes(usual, roots) == _hashes(table, roots):
                themes = {each: _without(theme, places) for each, theme in themes.items()}
                continue
        files |= {place: build.file(place).read_bytes() for place in places}
    index = Index(
        FORMAT,
        tuple(_level(table, slug, level) for slug, level in levels.items()),
        {k: v for k, v in themes.items() if k not in usual["themes"] or v != _theme(usual, k)},
        {k: v for k, v in table["style"].items() if v != usual["style"].get(k)},
        {place: PackedFile(digest(data), len(data)) for place, data in files.items()},
    )
    data = pack_bytes(index, files)
    PackReader(io.BytesIO(data), f"{name} was not written").check_files()
    return data


def _plain_name(theme_id: str) -> str:
    name = theme_id.removeprefix(OWN)
    return theme_id if name in shipped_themes() else name


def _themes_of(levels: Mapping[str, Level], table: Table) -> set[str]:
    """The ids of those that they are drawn in, and of their ancestors."""
    ids = set()
    for level in levels.values():
        for name in (theme_name(level), *wall_themes(level)):
            each = lineage_of(level, name)[0]
            while each:
                ids.add(each)
                each = table["themes"][each]["extends"]
    return ids


def _places_used(levels: Mapping[str, Level], themes: Mapping[str, PackedTheme]) -> set[str]:
    """All that their own themes have, and the kits of those that they take walls from."""
    used: set[str] = set()
    for level in levels.values():
        used.update(themes[lineage_of(level)[0]].files.values())
        for theme in (themes[lineage_of(level, name)[0]] for name in wall_themes(level)):
            kits = ("models/kit.", *(f"models/{theme.scenery.kit}{end}" for end in (".", "_far.")))
            used.update(place for name, place in theme.files.items() if name.startswith(kits))
    return used


def _level(table: Table, slug: str, level: Level) -> PackedLevel:
    bake = msgspec.convert(table["levels"][slug], PackedBake)
    return PackedLevel(slug, to_toml(level), dict(level.lineages), bake)


def _theme(table: Table, theme_id: str) -> PackedTheme:
    built = msgspec.convert(table["themes"][theme_id], BuiltTheme)
    return PackedTheme(built.name, built.extends, built.scenery, built.files, built.style)


def _without(theme: PackedTheme, places: list[str]) -> PackedTheme:
    files = {name: place for name, place in theme.files.items() if place not in places}
    return msgspec.structs.replace(theme, files=files)


def _hashes(table: Table, places: list[str]) -> list[str | None]:
    return [table["files"].get(place, {}).get("sha256") for place in places]
