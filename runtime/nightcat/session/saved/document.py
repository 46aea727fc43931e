"""A versioned JSON file that is never lost: not to damage, a newer version or a full disk."""

import copy
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from nightcat.desktop.disk import locked, move_aside, read_at_most, remove_unfinished, write_whole
from nightcat.session.json_text import TooMuchError, parse_json
from nightcat_maze.text import to_text

FORMAT = 1
MOST_BYTES = 16 * 1024 * 1024

Fields = dict[str, Any]
Complain = Callable[[str], None]


class _DamagedError(Exception):
    """Says what is wrong, as the end of a sentence."""


class _NewerError(Exception):
    pass


class Document:
    """Changes are applied to the file as it then is, so two copies of the game keep each other's.

    One that cannot be saved still holds in `fields`, and is tried again with the next.
    """

    def __init__(self, path: Path | None, tables: Sequence[str], complain: Complain) -> None:
        """With no path it lives in memory. `tables` are the keys that must hold objects."""
        self.path = path
        self._tables = tables
        self._complain = complain
        self._unsaved: list[Callable[[Fields], None]] = []
        self.fields = self._blank()
        if path:
            self._guarded("read", path, self._open)

    def change(self, edit: Callable[[Fields], None]) -> None:
        edit(self.fields)
        if self.path:
            self._unsaved.append(edit)
            self.save()

    def save(self) -> None:
        if self.path and self._unsaved:
            self._guarded("save", self.path, self._write)

    @property
    def saved(self) -> bool:
        return self.path is not None and not self._unsaved

    def _guarded(self, verb: str, path: Path, work: Callable[[Path], None]) -> None:
        try:
            work(path)
        except _NewerError:
            self._complain(
                f"{path} is from a newer version of the game, so it is left alone and this "
                "version's changes are not saved. Update the game to use it."
            )
        except OSError as error:
            self._complain(
                f"Cannot {verb} {path}: {error.strerror}. Changes last until you quit. To keep "
                "them, make it writable or set NIGHTCAT_HOME to another folder."
            )

    def _open(self, path: Path) -> None:
        try:
            self.fields = self._read(path)
        except _DamagedError:
            with locked(path.parent):
                self.fields = self._read_or_set_aside(path, self.fields)

    def _write(self, path: Path) -> None:
        with locked(path.parent):
            fields = self._read_or_set_aside(path, copy.deepcopy(self.fields))
            for edit in self._unsaved:
                edit(fields)
            remove_unfinished(path.parent)
            write_whole(path, (json.dumps(fields, indent=2) + "\n").encode())
        self.fields, self._unsaved = fields, []

    def _read_or_set_aside(self, path: Path, fallback: Fields) -> Fields:
        try:
            return self._read(path)
        except _DamagedError as damage:
            aside = move_aside(path, "damaged")
            self._complain(f"{path.name} is damaged: {damage}. It has been set aside as {aside}.")
            return fallback

    def _read(self, path: Path) -> Fields:
        try:
            data = read_at_most(path, MOST_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return self._blank()
        if len(data) > MOST_BYTES:
            raise _DamagedError("it is far too large")
        try:
            fields = parse_json(to_text(data))
        except json.JSONDecodeError as error:
            raise _DamagedError(f"it is not JSON at line {error.lineno}") from error
        except TooMuchError as error:
            raise _DamagedError(str(error)) from error
        except ValueError as error:
            raise _DamagedError("it is not JSON text") from error
        if not isinstance(fields, dict):
            raise _DamagedError("it is not a JSON object")
        fields = {**self._blank(), **fields}
        version = fields["format"]
        if isinstance(version, int | float) and version > FORMAT:
            raise _NewerError
        if version != FORMAT:
            raise _DamagedError(f'its "format" should be the number {FORMAT}')
        for table in self._tables:
            if not isinstance(fields[table], dict):
                raise _DamagedError(f'its "{table}" should be a JSON object')
        return fields

    def _blank(self) -> Fields:
        return {"format": FORMAT, **{table: {} for table in self._tables}}
