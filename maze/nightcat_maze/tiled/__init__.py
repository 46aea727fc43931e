"""Maps of the Tiled editor. One that is painted with our tileset is a level file.

`document` reads any map, through the two `forms` that Tiled saves, and `layers` its cells.
`reader` makes a level of one, from its `tiles`, `properties` and `patrols`, and `writer` does the
reverse. This module loads none of them until a map is read.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

from nightcat_maze.problems import LevelError

SUFFIXES = (".tmx", ".tmj")
TILESET_SUFFIXES = (".tsx", ".tsj")

_OPENING = re.compile(rb"[\xef\xbb\xbf\xfe\xff\s]*+(?:(\{)|(?:<[?!][^>]*+>\s*+)*+<map\s++\w+=)")


class ForeignMapError(LevelError):
    """A sound Tiled map that is not painted with our tileset, so only `import` reads it."""


class Links(NamedTuple):
    tilesets: tuple[Path, ...] = ()
    themes: tuple[str, ...] = ()


def form_of(data: bytes | str) -> str | None:
    """The usual suffix for these contents, if they are a map's."""
    if isinstance(data, str):
        data = data.encode(errors="replace")
    plain = data.replace(b"\0", b"")  # UTF-16 is then ASCII, as far as matters here.
    if not (opening := _OPENING.match(plain)):
        return None
    if not opening[1]:
        return ".tmx"
    return ".tmj" if b'"tilewidth"' in plain else None


def links_of(path: Path) -> Links:
    """What a map refers to, whether or not it is a valid level. Any other file has none."""
    from nightcat_maze.files import read_bytes

    try:
        if not (os.path.isfile(path) and form_of(read_bytes(path))):  # noqa: PTH113 (never raises)
            return Links()
        from nightcat_maze.tiled.reader import links

        return links(path)
    except LevelError:
        return Links()
