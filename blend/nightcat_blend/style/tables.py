"""Checks the tables that a style file and a theme's file may both have."""

import difflib
import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta

from nightcat_blend.style.schema import Key, key_of, keys_of, sections
from nightcat_blend.style.section import Range
from nightcat_maze.catalogue import KIT_PARTS, MODELS, family_of, variants_of
from nightcat_maze.names import slug
from nightcat_maze.style_text import Document, StyleError, StyleProblem

FORMAT = 1
MOST_PROBLEMS = 100
TEXT = Key(Annotated[str, Meta(min_length=1)], str, "a name in quotes")

Tables = dict[str, dict[str, Any]]

_LONGEST_QUOTE = 60
_MODEL_KEYS = {
    "size": key_of("size", Annotated[float, Range(0.05, 20)]),
    "turn": key_of("turn", Annotated[float, Range(-360, 360)]),
    "clips": Key(dict[str, str], dict, 'names in braces, such as { walk = "Run" }'),
}


def read_sections(
    document: Document, values: Tables, other_keys: Collection[str] = ()
) -> Iterator[StyleProblem]:
    """Copy the document's good values into `values`, and yield what is wrong with the rest."""
    _check_format(document)
    others = ("format", "models", *other_keys)
    for name, table in document.tables.items():
        if name in sections() and isinstance(table, dict):
            keys, read = keys_of(sections()[name]), values.setdefault(name, {})
            former = {old: new for old, new in sections()[name].RENAMED.items() if old in table}
            keys |= {old: keys[new] for old, new in former.items()}
            yield from read_keys(document, (name,), table, keys, read)
            for old, new in former.items():
                if new in table:
                    message = f"[{name}] {old} is the old name of {new}. Remove one of them."
                    yield document.problem((name, old), message)
                if old in read:
                    read[new] = read.pop(old)
        elif name not in others:
            yield document.problem((name,), _stray(name, table, others))


def read_keys(
    document: Document,
    path: tuple[str, ...],
    table: Mapping[str, Any],
    keys: Mapping[str, Key],
    values: dict[str, Any],
    heading: str = "",
) -> Iterator[StyleProblem]:
    heading = heading or f"[{'.'.join(path)}]"
    for key, written in table.items():
        if key not in keys:
            message = f"{heading} has no key {quote(key)}. {suggest(key, keys, 'keys')}"
            if key in ("extends", "kit"):
                message = f"{key} is in no table. Move it to the top of the file."
            yield document.problem((*path, key), message)
        elif (value := keys[key].read(written)) is None:
            message = f"{heading} {key} cannot be {quote(written)}. Write {keys[key].wanted}."
            yield document.problem((*path, key), message)
        else:
            values[key] = value


def read_models(
    document: Document, models: Tables, own: Collection[str] = ()
) -> Iterator[StyleProblem]:
    """The `[models.NAME]` tables. `own` has the names of a theme's props and kit parts."""
    tables = document.tables.get("models", {})
    if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
        message = "models needs a model's name. Write a line such as [models.cat] above its keys."
        yield document.problem(("models",), message)
        return
    # A family's table comes before its variants', which may then differ from it.
    for written, table in sorted(tables.items(), key=lambda item: slug(item[0])):
        path, settings = ("models", written), dict[str, Any]()
        if not (names := variants_of(slug(written), tuple(own))):
            advice = suggest(written, dict.fromkeys(map(family_of, (*own, *MODELS))), "models")
            yield document.problem(path, f"there is no model {quote(written)}. {advice}")
            continue
        keys = {"turn": _MODEL_KEYS["turn"]} if family_of(names[0]) in KIT_PARTS else _MODEL_KEYS
        yield from read_keys(document, path, table, keys, settings)
        played = MODELS[names[0]].clips if names[0] in MODELS else ()
        for clip in (clip for clip in settings.get("clips", {}) if clip not in played):
            advice = suggest(clip, played, "clips") if played else "It plays none: remove clips."
            message = f"the game plays no clip {quote(clip)} of the {names[0]}. {advice}"
            yield document.problem((*path, "clips", clip), message)
        for name in names:
            models[name] = models.get(name, {}) | settings


def raise_any(document: Document, problems: list[StyleProblem]) -> None:
    if len(problems) >= MOST_PROBLEMS:
        message = f"checking stopped after {MOST_PROBLEMS} mistakes. Fix those first."
        problems = [*problems, StyleProblem(document.path, None, message)]
    if problems:
        raise StyleError(problems)


def _check_format(document: Document) -> None:
    """Alone, because the keys of a format that we do not know would all be called wrong."""
    written = document.tables.get("format", FORMAT)
    if type(written) is int and written == FORMAT:
        return
    if type(written) is int and written > FORMAT:
        message = (
            f"this is style format {written}, and this version reads format {FORMAT}. "
            "Update night-cat-maze."
        )
    else:
        message = f"format cannot be {quote(written)}. Write format = {FORMAT}."
    raise StyleError([document.problem(("format",), message)])


def _stray(name: str, written: object, others: Collection[str]) -> str:
    if name in sections():
        return f"{name} is a section. Write [{name}] once, on a line of its own above its keys."
    if name in ("extends", "kit", "scatter"):
        return f"only a theme can have {name}. Move it to a theme.toml, and name that in a level."
    if isinstance(written, dict | list):
        known = [*sections(), *others]
        return f"there is no section {quote(name)}. {suggest(name, known, 'sections')}"
    homes = [f"[{home}]" for home, section in sections().items() if name in keys_of(section)]
    if not homes and (likely := nearest(name, others)):
        return f'there is no key {quote(name)}. Did you mean "{likely}"?'
    cure = f"Move it under {' or '.join(homes)}." if homes else "Remove it."
    return f"{quote(name)} is not in any section. {cure}"


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), list(known), n=1)), None)


def suggest(word: str, known: Iterable[str], noun: str) -> str:
    likely = nearest(word, known)
    return f'Did you mean "{likely}"?' if likely else f"The {noun} are {', '.join(known)}."


def quote(written: object) -> str:
    """As it would be written, with control characters made visible."""
    text = json.dumps(written, default=str, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
