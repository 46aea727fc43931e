"""Reads and checks the style: the shipped files, with an artist's own laid over them."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any

from nightcat_blend.style.schema import keys_of, sections
from nightcat_blend.style.section import Style
from nightcat_blend.style.tables import (
    MOST_PROBLEMS,
    Tables,
    nearest,
    raise_any,
    read_models,
    read_sections,
)
from nightcat_maze.style_text import Document, StyleProblem, read_document
from nightcat_maze.theme_folders import THEME_FILE, shipped_themes

THEME_KEYS = ("extends", "kit", "scatter")
MODELS_TABLE = "models"


def shipped_style() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "style.toml"
    return packaged if packaged.is_file() else package.parent / "style.toml"


def load_style(path: Path | None = None) -> Style:
    """Every table's shipped values, changed by whichever keys the file at `path` has."""
    values: Tables = {}
    models: Tables = {}
    homes: dict[str, Document] = {}
    problems: list[StyleProblem] = []
    root, *others = (read_document(each / THEME_FILE) for each in shipped_themes().values())
    shipped = read_document(shipped_style())
    for document in (root, shipped, *others):
        found: Tables = {}
        problems += read_sections(document, found, () if document is shipped else THEME_KEYS)
        for name, table in found.items():
            # Another theme gives the usual values only of a table that it alone has.
            if homes.setdefault(name, document) is document or document is shipped:
                values.setdefault(name, {}).update(table)
    problems += [*read_models(shipped, models), *_missing(homes, shipped)]
    if path is not None and path.resolve() != shipped.path:
        shipped = read_document(path)
        problems += islice(
            chain(read_sections(shipped, values), read_models(shipped, models)), MOST_PROBLEMS
        )
    raise_any(shipped, problems)
    return Style({name: dict(sorted(values[name].items())) for name in sections()}, models)


def changes_between(usual: Style, style: Style) -> Tables:
    """The values of `style` that differ, in the shape of a style file."""
    before = {**usual.values, MODELS_TABLE: usual.models}
    changes = {
        name: {key: value for key, value in table.items() if value != before[name].get(key)}
        for name, table in {**style.values, MODELS_TABLE: style.models}.items()
    }
    return {name: table for name, table in changes.items() if table}


def changed(style: Style, changes: Mapping[str, Mapping[str, Any]]) -> Style:
    values = {name: {**table, **changes.get(name, {})} for name, table in style.values.items()}
    models = dict(style.models)
    for name, settings in changes.get(MODELS_TABLE, {}).items():
        models[name] = {**models.get(name, {}), **settings}
    return Style(values, models)


def _missing(homes: Mapping[str, Document], shipped: Document) -> Iterator[StyleProblem]:
    for name, section in sections().items():
        keys = keys_of(section)
        if name not in homes:
            message = f"[{name}] is missing. Add it, with the keys {', '.join(keys)}."
            yield shipped.problem((name,), message)
            continue
        document = homes[name]
        table = document.tables[name]
        # A misspelt key has been reported already, with its right spelling.
        misspelt = {nearest(key, keys) for key in table if key not in keys}
        for key in keys:
            if key not in table and key not in misspelt:
                yield document.problem((name,), f"[{name}] lacks {key}. Add {keys[key].wanted}.")
