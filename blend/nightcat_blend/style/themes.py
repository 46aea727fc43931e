"""Reads and checks a theme, and lays it over its ancestors."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any, Literal

from nightcat_blend.style.reader import MODELS_TABLE, THEME_KEYS, changed
from nightcat_blend.style.schema import Key, key_of
from nightcat_blend.style.section import Range, Style
from nightcat_blend.style.tables import (
    MOST_PROBLEMS,
    TEXT,
    Tables,
    quote,
    raise_any,
    read_keys,
    read_models,
    read_sections,
    suggest,
)
from nightcat_maze.catalogue import KIT_PARTS, KITS, family_of
from nightcat_maze.modes import ROOT_THEME
from nightcat_maze.names import slug
from nightcat_maze.scenery.lighting import LIGHTINGS, USUAL_LIGHTING
from nightcat_maze.scenery.terrain import APRON_CELLS
from nightcat_maze.scenery.themes import Scatter, Theme
from nightcat_maze.style_text import Document, StyleProblem
from nightcat_maze.theme_folders import ThemeFolder

MOST_SCATTERS = 50
MOST_VARIANTS = 16
"""Of one part of a kit."""

_SCATTER_KEYS = {
    "prop": TEXT,
    "where": Key(Literal["outside", "walls", "floor"], str, '"outside", "walls" or "floor"'),
    "chance": key_of("chance", Annotated[float, Range(0, 1)]),
    "nearest": key_of("nearest", Annotated[int, Range(1, APRON_CELLS - 1)]),
    "swivel": key_of("swivel", Annotated[float, Range(0, 180)]),
    "tall": key_of("tall", bool),
}


@dataclass(frozen=True)
class ThemeStyle:
    """A theme, with all that it inherits."""

    style: Style
    scenery: Theme
    models: Mapping[str, Path]
    """Its hand-made characters, props and kit parts."""

    def with_models(self, files: Mapping[str, Path]) -> "ThemeStyle":
        """A new file does not face as the last did, or have its clips."""
        settings = {
            name: {k: v for k, v in table.items() if name not in files or k == "size"}
            for name, table in self.style.models.items()
        }
        parts = {family_of(name) for name in files}.intersection(KIT_PARTS)
        kept = {name: path for name, path in self.models.items() if family_of(name) not in parts}
        return replace(self, style=Style(self.style.values, settings), models={**kept, **files})

    def part_files(self, part: str) -> list[str]:
        """The names of a kit part's variants."""
        return sorted(name for name in self.models if family_of(name) == part)


def load_theme(folder: ThemeFolder, usual: Style) -> ThemeStyle:
    """`usual` is the shipped style."""
    bare = ThemeStyle(Style(usual.values), Theme(KITS[ROOT_THEME]), {})
    theme = (load_theme(folder.parent, usual) if folder.parent else bare).with_models(folder.models)
    document, values, models = folder.document, Tables(), Tables()
    scatter = [list(group) for group in theme.scenery.scatter]
    problems = chain(
        read_sections(document, values, THEME_KEYS),
        read_models(document, models, [*folder.props, *filter(_is_part, theme.models)]),
        _read_scatter(folder, scatter),
        _check_kit(document, theme),
    )
    raise_any(document, list(islice(problems, MOST_PROBLEMS)))
    if "kit" in document.tables:
        # It asks for that kit whole, so the parts that an ancestor replaced are put back.
        kept = {n: path for n, path in theme.models.items() if not _is_part(n)}
        theme = replace(theme, models={**kept, **folder.models})
    scenery = Theme(
        KITS.get(document.tables.get("kit", ""), theme.scenery.kit),
        {part: len(names) for part in KIT_PARTS if (names := theme.part_files(part))},
        tuple(map(tuple, scatter)),
        folder.props,
    )
    # The root's tables are the usual style already.
    changes = _for_every_game(values) if folder.parent else {}
    return ThemeStyle(
        changed(theme.style, {**changes, MODELS_TABLE: models}), scenery, theme.models
    )


def _is_part(name: str) -> bool:
    return family_of(name) in KIT_PARTS


def _for_every_game(values: Tables) -> Tables:
    """A theme's `[light]` and `[air]` reach each game, unless it has the same key for that game."""
    spread = dict(values)
    for game in LIGHTINGS.values():
        for common, own in ((USUAL_LIGHTING.light, game.light), (USUAL_LIGHTING.air, game.air)):
            spread[own] = values.get(common, {}) | values.get(own, {})
    return spread


def _check_kit(document: Document, theme: ThemeStyle) -> Iterator[StyleProblem]:
    kit = document.tables.get("kit", ROOT_THEME)
    if not isinstance(kit, str) or kit not in KITS:
        message = f"there is no kit {quote(kit)}. {suggest(str(kit), KITS, 'kits')}"
        yield document.problem(("kit",), message)
    for part in KIT_PARTS:
        if len(theme.part_files(part)) > MOST_VARIANTS:
            message = f"a kit may have {MOST_VARIANTS} variants of its {part}. Remove some."
            yield StyleProblem(document.path.parent, None, message)


def _read_scatter(folder: ThemeFolder, groups: list[list[Scatter]]) -> Iterator[StyleProblem]:
    """An entry for an ancestor's prop and place changes that. The others are a new group."""
    document = folder.document
    tables = document.tables.get("scatter")
    if tables is None:
        return
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        message = "scatter takes two pairs of brackets. Write [[scatter]] above each one's keys."
        yield document.problem(("scatter",), message)
        return
    if len(tables) > MOST_SCATTERS:
        message = f"a theme may have {MOST_SCATTERS} of [[scatter]]. Remove some."
        yield document.problem(("scatter", str(MOST_SCATTERS)), message)
        return
    if not tables:
        groups.clear()
    added: list[Scatter] = []
    for number, table in enumerate(tables):
        path, keys = ("scatter", str(number)), dict[str, Any]()
        yield from read_keys(document, path, table, _SCATTER_KEYS, keys, "[[scatter]]")
        if "prop" not in keys:
            if table.keys() <= _SCATTER_KEYS.keys() - {"prop"}:
                yield document.problem(path, '[[scatter]] lacks its prop. Add prop = "NAME".')
        elif fault := folder.unknown_prop(keys["prop"]):
            yield document.problem((*path, "prop"), fault)
        elif not _change_inherited(groups, keys := keys | {"prop": slug(keys["prop"])}):
            added.append(Scatter(**keys))
    groups += [added] if added else []


def _change_inherited(groups: list[list[Scatter]], keys: dict[str, Any]) -> bool:
    wanted = Scatter(**keys)
    for group in groups:
        for place, each in enumerate(group):
            if (each.prop, each.where) == (wanted.prop, wanted.where):
                group[place] = replace(each, **keys)
                return True
    return False
