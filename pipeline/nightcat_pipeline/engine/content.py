"""Hashing and writing bytes."""

import hashlib
import json
from pathlib import Path

import msgspec

from nightcat.desktop.disk import write_whole

_SHORT_DIGITS = 16
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def short_digest(data: bytes) -> str:
    """Enough to tell two versions of one thing apart, and kinder to the manifest's size."""
    return digest(data)[:_SHORT_DIGITS]


def canonical(value: object) -> bytes:
    """The same bytes for equal values, whether structs or plain JSON."""
    return _CANONICAL.encode(msgspec.to_builtins(value)).encode()


def read_or_none(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def write_file(path: Path, data: bytes) -> None:
    """Makes its folder. It is whole and on the disk when this returns, or else as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
