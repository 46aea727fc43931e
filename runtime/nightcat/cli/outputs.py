"""The one rule for a file that a command writes.

It replaces only a file of its own kind, and never an input. A failed write leaves nothing behind.
"""

import errno
import io
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from nightcat.desktop.disk import making_folder, read_at_most, write_whole
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Kind:
    noun: str
    start: bytes | None = None
    """How every such file begins. None for a kind that people edit, which is never replaced."""
    is_ours: Callable[[Path], bool] = Path.is_file
    """For a kind whose first bytes are shared with files that people make."""


PNG = Kind("PNG picture", b"\x89PNG\r\n\x1a\n")


class Output:
    def __init__(self, path: Path, kind: Kind, inputs: Iterable[Path | None] = ()) -> None:
        """Make it before the work, so that a refusal comes at once."""
        self.path = path
        self._kind = kind
        self._inputs = [each for each in inputs if each]
        self._check()

    def write(self, data: bytes) -> None:
        self._check()
        try:
            with making_folder(self.path.parent):
                write_whole(self.path, data)
        except OSError as error:
            raise self._cannot_write(error) from error

    def _check(self) -> None:
        try:
            fault = self._fault()
        except OSError as error:
            raise self._cannot_write(error) from error
        if fault:
            name = printable(str(self.path))
            raise UserError(f"{name} {fault}, so it was left alone. Choose another name.")

    def _fault(self) -> str | None:
        path, start = self.path, self._kind.start
        if not os.path.lexists(path):
            return None
        if path.exists() and any(each.exists() and path.samefile(each) for each in self._inputs):
            return "is a file that this command reads"
        # An empty file has nothing to lose, and is what `mktemp` gives a script.
        if path.is_file() and path.stat().st_size == 0:
            return None
        if start is None:
            return "already exists"
        begins_so = path.is_file() and read_at_most(path, len(start))[:-1] == start
        if path.exists() and not (begins_so and self._kind.is_ours(path)):
            return f"already exists and is not a {self._kind.noun}"
        return None

    def _cannot_write(self, error: OSError) -> UserError:
        cure = "Free some space" if error.errno == errno.ENOSPC else "Choose another place"
        return UserError(f"Cannot write {printable(str(self.path))}: {error.strerror}. {cure}.")


def as_png(picture: "Image", **options: object) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", **options)
    return data.getvalue()
