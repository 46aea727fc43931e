"""Reads and checks the style: the shipped file, with an artist's own laid over it."""

import difflib
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from nightcat_blend.style.document import Document, StyleError, StyleProblem, read_document
from nightcat_blend.style.schema import keys_of, sections
from nightcat_blend.style.section import Style

STYLE_FORMAT = 1
_LONGEST_QUOTE = 60
_MOST_PROBLEMS = 100


def shipped_style() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "style.toml"
    return packaged if packaged.is_file() else package.parent / "style.toml"


def load_style(path: Path | None = None) -> Style:
    """The shipped style, changed by whichever keys the file at `path` has."""
    values: dict[str, dict[str, Any]] = {name: {} for name in sections()}
    shipped = read_document(shipped_style())
    problems = [*_apply(shipped, values), *_missing(shipped)]
    if path is not None and path.resolve() != shipped.path:
        problems += islice(_apply(read_document(path), values), _MOST_PROBLEMS)
    if len(problems) >= _MOST_PROBLEMS:
        message = f"checking stopped after {_MOST_PROBLEMS} mistakes. Fix those first."
        problems.append(StyleProblem(path or shipped.path, None, message))
    if problems:
        raise StyleError(problems)
    return Style({name: dict(sorted(table.items())) for name, table in values.items()})


def _apply(document: Document, values: dict[str, dict[str, Any]]) -> Iterator[StyleProblem]:
    """Copy the document's good values into `values`, and yield what is wrong with the rest."""
    _check_format(document)
    for name, table in document.tables.items():
        if name == "format":
            continue
        if name not in sections() or not isinstance(table, dict):
            yield document.problem((name,), _stray(name, table))
            continue
        keys = keys_of(sections()[name])
        for key, written in table.items():
            if key not in keys:
                message = f"[{name}] has no key {_quote(key)}. {_suggest(key, keys, 'keys')}"
                yield document.problem((name, key), message)
            elif (value := keys[key].read(written)) is None:
                message = f"[{name}] {key} cannot be {_quote(written)}. Write {keys[key].wanted}."
                yield document.problem((name, key), message)
            else:
                values[name][key] = value


def _check_format(document: Document) -> None:
    """Alone, because the keys of a format that we do not know would all be called wrong."""
    written = document.tables.get("format", STYLE_FORMAT)
    if type(written) is int and written == STYLE_FORMAT:
        return
    if type(written) is int and written > STYLE_FORMAT:
        message = (
            f"this is style format {written}, and this version reads format {STYLE_FORMAT}. "
            "Update night-cat-maze."
        )
    else:
        message = f"format cannot be {_quote(written)}. Write format = {STYLE_FORMAT}."
    raise StyleError([document.problem(("format",), message)])


def _missing(document: Document) -> Iterator[StyleProblem]:
    for name, section in sections().items():
        table = document.tables.get(name)
        keys = keys_of(section)
        if not isinstance(table, dict):
            message = f"[{name}] is missing. Add it, with the keys {', '.join(keys)}."
            yield document.problem((name,), message)
            continue
        # A misspelt key has been reported already, with its right spelling.
        misspelt = {_nearest(key, keys) for key in table if key not in keys}
        for key in keys:
            if key not in table and key not in misspelt:
                yield document.problem((name,), f"[{name}] lacks {key}. Add {keys[key].wanted}.")


def _stray(name: str, written: object) -> str:
    if name in sections():
        return f"{name} is a section. Write [{name}] once, on a line of its own above its keys."
    if isinstance(written, dict):
        return f"there is no section {_quote(name)}. {_suggest(name, sections(), 'sections')}"
    homes = [f"[{home}]" for home, section in sections().items() if name in keys_of(section)]
    cure = f"Move it under {' or '.join(homes)}." if homes else "Remove it."
    return f"{_quote(name)} is not in any section. {cure}"


def _nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), list(known), n=1)), None)


def _suggest(word: str, known: Iterable[str], noun: str) -> str:
    nearest = _nearest(word, known)
    return f'Did you mean "{nearest}"?' if nearest else f"The {noun} are {', '.join(known)}."


def _quote(written: object) -> str:
    """As it would be written, with control characters made visible."""
    text = json.dumps(written, default=str, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
