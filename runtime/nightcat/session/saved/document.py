"""A versioned JSON file that is never lost: not to damage, a newer version or a full disk."""

import copy
import json
from collections.abc import Callable, Sequence
from typing import Any

from nightcat.session.json_text import TooMuchError, parse_json
from nightcat.session.store import Store
from nightcat_maze.text import to_text

FORMAT = 1
MOST_BYTES = 16 * 1024 * 1024
MOST_REPEATS = 3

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

    def __init__(
        self, store: Store | None, name: str, tables: Sequence[str], complain: Complain
    ) -> None:
        """With no store it lives in memory. `tables` are the keys that must hold objects."""
        self.location = store.locate(name) if store else name
        self._store, self.name, self._tables, self._complain = store, name, tables, complain
        self._unsaved: list[Callable[[Fields], None]] = []
        self._last_saved: list[Callable[[Fields], None]] = []
        self._repeats = 0
        self.fields = self._blank()
        if store:
            self._attempt("read", self._open, store)

    def change(self, edit: Callable[[Fields], None]) -> None:
        edit(self.fields)
        if self._store:
            self._unsaved.append(edit)
            self.save()

    def save(self) -> None:
        if self._store and self._unsaved:
            self._attempt("save", self._write, self._store)

    def catch_up(self, *, raced: bool) -> None:
        """Take in what another copy has saved.

        Where a store has no lock, the two may have `raced`, and the last save be lost. It is then
        made again, but only so often, as the other copy may be insisting on the opposite.
        """
        if self._store and not self._unsaved:
            self._attempt("read", self._open, self._store)
        edits, repeats = self._last_saved, self._repeats
        if raced and repeats < MOST_REPEATS:
            found = copy.deepcopy(self.fields)
            for edit in edits:
                edit(self.fields)
            if self.fields != found:
                self._unsaved += edits
                self.save()
                self._repeats = repeats + 1

    @property
    def saved(self) -> bool:
        return self._store is not None and not self._unsaved

    def _attempt(self, verb: str, work: Callable[[Store], None], store: Store) -> None:
        try:
            work(store)
        except _NewerError:
            self._complain(
                f"{self.location} is from a newer version of the game, so it is left alone and "
                "this version's changes are not saved. Update the game to use it."
            )
        except OSError as error:
            self._complain(
                f"Cannot {verb} {self.location}: {error.strerror}. Changes last until you quit. "
                f"To keep them, {store.cure}."
            )

    def _open(self, store: Store) -> None:
        try:
            self.fields = self._read(store)
        except _DamagedError:
            with store.locked(self.name):
                self.fields = self._read_or_set_aside(store, self.fields)

    def _write(self, store: Store) -> None:
        with store.locked(self.name):
            fields = self._read_or_set_aside(store, copy.deepcopy(self.fields))
            for edit in self._unsaved:
                edit(fields)
            store.write(self.name, (json.dumps(fields, indent=2) + "\n").encode())
        self.fields, self._last_saved, self._unsaved = fields, self._unsaved, []
        self._repeats = 0

    def _read_or_set_aside(self, store: Store, fallback: Fields) -> Fields:
        try:
            return self._read(store)
        except _DamagedError as damage:
            aside = store.set_aside(self.name)
            self._complain(f"{self.name} is damaged: {damage}. It has been set aside as {aside}.")
            return fallback

    def _read(self, store: Store) -> Fields:
        try:
            data = store.read(self.name, MOST_BYTES)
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
