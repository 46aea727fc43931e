"""Which sections and keys a style file has, and what each key accepts."""

import importlib
import pkgutil
import sys
from collections.abc import Callable
from dataclasses import astuple, dataclass, fields
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import msgspec

import nightcat_blend.style
from nightcat_blend.style.section import Colour, Range, Section
from nightcat_maze.colours import to_linear

_HexColour = Annotated[str, msgspec.Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]
_FINITE = Range(-sys.float_info.max, sys.float_info.max)


@dataclass(frozen=True)
class Key:
    written_as: Any
    """The type that msgspec holds the file's value to."""
    to_value: Callable[[Any], Any]
    wanted: str
    """What to write, as the end of a sentence."""
    limits: Range | None = None

    def read(self, written: object) -> Any:
        """The value as jobs get it, or None if this key cannot take it."""
        try:
            return self.to_value(msgspec.convert(written, self.written_as))
        except msgspec.ValidationError:
            return None


@cache
def sections() -> dict[str, type[Section]]:
    """Every section that a module of this package declares, by its name in the file."""
    found: dict[str, type[Section]] = {}
    for entry in pkgutil.iter_modules(nightcat_blend.style.__path__):
        module = importlib.import_module(f"{nightcat_blend.style.__name__}.{entry.name}")
        for member in vars(module).values():
            is_section = isinstance(member, type) and issubclass(member, Section)
            if is_section and "NAME" in vars(member):
                earlier = found.setdefault(member.NAME, member)
                if earlier is not member:
                    raise TypeError(f"{earlier} and {member} both declare [{member.NAME}]")
    return dict(sorted(found.items()))


def keys_of(section: Any) -> dict[str, Key]:
    return dict(_keys_of(section))


@cache
def _keys_of(section: Any) -> dict[str, Key]:
    hints = get_type_hints(section, include_extras=True)
    return {key.name: key_of(f"{section}.{key.name}", hints[key.name]) for key in fields(section)}


def key_of(name: str, hint: Any) -> Key:
    kind, limits = get_args(hint) if get_origin(hint) is Annotated else (hint, None)
    if kind == Colour:
        return Key(
            _HexColour, lambda text: list(to_linear(text)), 'a colour in quotes, such as "#ff8800"'
        )
    if kind is bool:
        return Key(bool, bool, "true or false, without quotes")
    if kind not in (float, int):
        raise TypeError(f"{name} is not a Colour, float, int or bool")
    low, high = astuple(limits or _FINITE)
    # A whole number is read as a float, so that it may be written 4.0.
    number = Annotated[float, msgspec.Meta(ge=low, le=high, multiple_of=1 if kind is int else None)]
    noun = "a whole number" if kind is int else "a number"
    wanted = f"{noun} from {low:g} to {high:g}" if limits else noun
    # Adding 0 makes -0.0 into 0.0, so that equal values have equal cache keys.
    return Key(number, lambda value: kind(value) + 0, wanted, limits)
