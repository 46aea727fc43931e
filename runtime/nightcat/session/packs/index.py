"""What a pack may hold. It is a stored format: add to it, and take nothing away."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct

from nightcat_maze.problems import LevelError, Problem
from nightcat_maze.scenery.themes import Theme

FORMAT = 1
SUFFIX = ".nightcat"
INDEX = "nightcat-pack.json"

MEGABYTE = 1_000_000
MOST_LEVELS = 100
MOST_FILES = 20_000
"""The largest level has about 3,000."""
MOST_MEGABYTES = 400
"""Of all its files, unpacked."""
MOST_FILE_MEGABYTES = 100
MOST_INDEX_MEGABYTES = 16
LONGEST_PICTURE_SIDE = 8192
MOST_SCATTERS = 1000
"""Of a theme and its ancestors together."""
MOST_VARIANTS = 100

# Names that every system takes as they are: no capitals, and none of Windows's devices.
_WORD = r"(?!(con|prn|aux|nul|com\d|lpt\d)[./])[a-z0-9_-]{1,64}"
_DOTTED = rf"{_WORD}(\.[a-z0-9_-]{{1,64}})?"
_ART = rf"models/{_DOTTED}\.glb|sounds/{_WORD}\.flac|images/{_WORD}\.png"
PLACE = re.compile(rf"(themes/{_DOTTED}/)?({_ART})|levels/{_WORD}/{_WORD}\.(glb|png)")
"""Every file but the index."""

_Name = Annotated[str, Meta(pattern=rf"^{_WORD}\Z")]
_ThemeId = Annotated[str, Meta(pattern=rf"^{_DOTTED}\Z")]
_Tables = dict[str, dict[str, Any]]


class PackedFile(Struct, frozen=True):
    sha256: str
    bytes: int


class PackedBake(Struct, frozen=True):
    """What a level's light was baked for. Its files are in levels/NAME."""

    fingerprint: str
    moon: dict[str, Any]
    shapes: dict[str, list[float]]


class PackedLevel(Struct, frozen=True):
    name: _Name
    text: str
    lineages: dict[str, Annotated[tuple[_ThemeId, ...], Meta(min_length=1)]]
    bake: PackedBake


class PackedTheme(Struct, frozen=True):
    """With all that it inherits."""

    name: str
    extends: _ThemeId | None
    scenery: Theme
    files: dict[str, str]
    """The place, in the pack or in the game, of each file that it has in another's stead."""
    style: _Tables


class Index(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)]
    levels: Annotated[tuple[PackedLevel, ...], Meta(min_length=1)]
    themes: dict[_ThemeId, PackedTheme]
    style: _Tables
    """Where the build's own differed from the game's."""
    files: dict[str, PackedFile]


class PackError(LevelError):
    """A pack that cannot be used."""

    def __init__(self, filename: str, cause: str, cure: str) -> None:
        super().__init__(filename, [Problem(0, 0, f"{cause}. {cure}")])
