"""Which sections and keys a style file has, and what each key accepts."""

import importlib
import pkgutil
import re
import sys
import typing
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import nightcat_blend.style
from nightcat_blend.style.section import Colour, Range, Section

_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_COLOUR_DECIMALS = 6
"""`pow` differs between platforms in its last bits, which must not reach a cache key."""


@dataclass(frozen=True)
class Key:
    kind: Any
    """`Colour`, `float`, `int` or `bool`."""
    limits: Range | None = None

    @property
    def wanted(self) -> str:
        """What to write, as the end of a sentence."""
        if self.kind == Colour:
            return 'a colour in quotes, such as "#ff8800"'
        if self.kind is bool:
            return "true or false, without quotes"
        number = "a whole number" if self.kind is int else "a number"
        if self.limits is None:
            return number
        return f"{number} from {self.limits.low:g} to {self.limits.high:g}"

    def read(self, written: object) -> Any:
        """The value as jobs get it, or None if this key cannot take it."""
        if self.kind == Colour:
            is_colour = isinstance(written, str) and _HEX_COLOUR.fullmatch(written)
            return _linear(str(written)) if is_colour else None
        if self.kind is bool:
            return written if isinstance(written, bool) else None
        if isinstance(written, bool) or not isinstance(written, int | float):
            return None
        if self.limits is not None and not self.limits.low <= written <= self.limits.high:
            return None
        # A comparison refuses nan and inf, and whole numbers too big to be floats.
        if not abs(written) <= sys.float_info.max or (self.kind is int and written != int(written)):
            return None
        # Adding 0 makes -0.0 into 0.0, so that equal values have equal cache keys.
        return self.kind(written) + 0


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
    hints = typing.get_type_hints(section, include_extras=True)
    keys = {}
    for field in fields(section):
        kind, limits = hints[field.name], None
        if typing.get_origin(kind) is typing.Annotated:
            kind, limits = typing.get_args(kind)
        if kind not in (Colour, float, int, bool):
            raise TypeError(f"{section}.{field.name} is not a Colour, float, int or bool")
        keys[field.name] = Key(kind, limits)
    return keys


def _linear(colour: str) -> list[float]:
    encoded = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in encoded]
    return [round(channel, _COLOUR_DECIMALS) for channel in linear]
