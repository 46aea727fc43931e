"""Hashing and writing bytes."""

import hashlib
import json
import os
import uuid
from pathlib import Path

from nightcat.desktop.disk import replace

_SHORT_DIGITS = 16


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def short_digest(data: bytes) -> str:
    """Enough to tell two versions of one thing apart, and kinder to the manifest's size."""
    return digest(data)[:_SHORT_DIGITS]


def canonical(value: object) -> bytes:
    """The same bytes for equal JSON values."""
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def read_or_none(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(data)
        replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def write_durably(path: Path, data: bytes) -> None:
    """On the disk when this returns, so a full one is found out now."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
