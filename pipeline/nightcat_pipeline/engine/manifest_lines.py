"""The text of a manifest and its parts: JSON with one entry a line, which git can merge."""

import contextlib
import json
from base64 import urlsafe_b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from nightcat.session.json_text import parse_json
from nightcat_pipeline.engine.content import canonical
from nightcat_pipeline.engine.recipe import Recipe

_TABLES = ("files", "ingredients", "jobs", "levels", "style", "style_changes", "themes")
_LABEL_LENGTH = 7
"""42 bits, for the few thousand ingredients of the largest part."""
_MOST_LABELS = 20_000
_SPLIT = ("inputs", "spec")
"""A level's chunks differ in these, though they share most of their items."""
Ingredient = dict[str, dict[str, str]]
"""A piece of a recipe. Many jobs share it, so it is written once, under a label."""


class Output(NamedTuple):
    place: str
    sha256: str
    bytes: int


class JobLine(msgspec.Struct, omit_defaults=True):
    """Alone, whichever branch it came from, it proves that these files are this key's result."""

    key: str
    outputs: dict[str, Output]
    recipe: str
    """The labels of its ingredients."""
    level: str | None = None
    theme: str | None = None
    notes: tuple[str, ...] = ()
    linked: dict[str, str] = {}

    def read_recipe(self, ingredients: Mapping[str, Ingredient]) -> Recipe | None:
        """None unless all of it is there."""
        parts: Ingredient = {}
        for label in self.recipe.split():
            for kind, part in ingredients.get(label, {}).items():
                parts.setdefault(kind, {}).update(part)
        recipe = Recipe(parts)
        return recipe if recipe.key == self.key else None


def ingredients_of(recipe: Recipe) -> dict[str, Ingredient]:
    """By label."""
    found = {}
    for kind, part in recipe.parts.items():
        items = tuple(part.items())
        for share in zip(items) if kind in _SPLIT else [items]:
            found[_label(kind, share)] = {kind: dict(share)}
    return dict(sorted(found.items()))


@lru_cache(maxsize=_MOST_LABELS)
def _label(kind: str, share: tuple[tuple[str, str], ...]) -> str:
    piece = canonical({kind: dict(share)})
    return urlsafe_b64encode(sha256(piece).digest()).decode()[:_LABEL_LENGTH]


def to_lines(table: Mapping[str, Any]) -> bytes:
    """A blank line parts the entries, because git takes edits of adjacent lines for a conflict."""

    def entry(name: str, value: object) -> str:
        return f"{json.dumps(name)}: {canonical(value).decode()}"

    def block(name: str, value: Any) -> str:
        if name not in _TABLES or not isinstance(value, dict) or not value:
            return entry(name, value)
        lines = ",\n\n".join(f" {entry(each, value[each])}" for each in sorted(value))
        return f'"{name}": {{\n{lines}\n}}'

    return ("{\n" + ",\n\n".join(block(*item) for item in table.items()) + "\n}\n").encode()


def entries(text: str) -> Iterator[tuple[str, Any]]:
    """Every line that can be read by itself, from both sides of a conflict or of a diff."""
    with contextlib.suppress(ValueError):  # A formatter may have spread entries over many lines.
        if isinstance(table := parse_json(text), dict):
            text += "\n" + to_lines(table).decode()
    for line in text.split("\n"):
        with contextlib.suppress(ValueError):
            yield from parse_json("{" + line.strip("+-, ") + "}").items()
