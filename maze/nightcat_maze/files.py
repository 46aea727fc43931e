"""Finding, reading and checking level files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from nightcat_maze import names
from nightcat_maze.level import LEGEND, Level
from nightcat_maze.limits import MOST_BYTES
from nightcat_maze.problems import LevelError, Problem, quoted, suggestion
from nightcat_maze.reading import foreign, sheet, text_grid, themes, toml_file
from nightcat_maze.reading.grid import checked_grid
from nightcat_maze.reading.rows import Row, refuse_if_too_tall
from nightcat_maze.reading.source import Source
from nightcat_maze.reading.themes import Mention, ThemedLevelError
from nightcat_maze.reading.toml_file import Contents
from nightcat_maze.reading.toml_file import RuleCheck as RuleCheck
from nightcat_maze.theme_folders import ThemeFolder

_PACKAGE = Path(__file__).resolve().parent
_GRID_KEY = re.compile(r"^[ \t]*+grid[ \t]*+=", re.MULTILINE)


@dataclass(frozen=True)
class LevelFile:
    """A valid level, and the file that it came from."""

    level: Level
    path: Path
    warnings: tuple[Problem, ...]
    themes: Mapping[str, ThemeFolder] = field(default_factory=dict)
    """The folder of each theme that it names."""
    mentions: tuple[Mention, ...] = ()
    """Where it names each."""


def shipped_levels() -> dict[str, Path]:
    """Slug to file. They lie beside the package in a checkout, and inside it in a wheel."""
    in_checkout = _PACKAGE.parent.name == "maze" and (_PACKAGE.parent / "levels").is_dir()
    folder = (_PACKAGE.parent if in_checkout else _PACKAGE) / "levels"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def slug_of(name_or_path: str | Path) -> str:
    """The folder name for a level's built files. It comes from the file's name, not its `name`."""
    return names.slug(Path(name_or_path).stem)


def load_level(name_or_path: str | Path) -> Level:
    """A shipped level by its name, or any level by its path. Raises `LevelError`."""
    return read_level(name_or_path).level


def read_level(
    name_or_path: str | Path, check_rules: RuleCheck | None = None, mode: str | None = None
) -> LevelFile:
    """As `load_level`, with warnings. What `check_rules` finds joins the other errors.

    `mode` is for a file that names none.
    """
    # The name is not made a Path first, so that ./night-cat can still mean a file.
    path = shipped_levels().get(str(name_or_path), Path(name_or_path))
    data = _read_bytes(path)
    try:
        return _parse(Source(data, str(path)), check_rules, mode or Level.mode, path.parent)
    except LevelError as error:
        foreign.refuse_if_foreign(data, error)
        raise


def parse_level(
    data: bytes | str,
    filename: str = "level.toml",
    lineages: Mapping[str, tuple[str, ...]] | None = None,
) -> Level:
    """The level in a file's contents. The filename gives it a name if it has none.

    It has no folder, so no theme or prop is looked for, and `lineages` is taken as given.
    """
    level = _parse(Source(data, filename), None, Level.mode, None).level
    return replace(level, lineages={name: tuple(ids) for name, ids in (lineages or {}).items()})


def check_grid(level: Level) -> None:
    """For a level that came from no file. Raises `LevelError`, whose lines are its rows."""
    text = "\n".join(level.rows)
    source = Source(text, "Level.rows")
    if not any(level.rows) or source.text.split("\n") != list(level.rows) or text != text.upper():
        source.refuse(None, f"Give one string for each row, of these markers: {LEGEND}.")
    refuse_if_too_tall(source, level.height, 0)
    spans = (range(*span) for span in pairwise(source.line_starts))
    checked_grid(source, list(map(Row, level.rows, spans)), Level((), mode=level.mode))
    if source.errors:
        raise LevelError(source.filename, source.errors)


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                return file.read(MOST_BYTES + 1)
        message = "This is a folder. Name a level file: .toml, .txt, .csv or .tsv."
    except (FileNotFoundError, NotADirectoryError, ValueError):
        advice = suggestion(path.stem, shipped_levels())
        message = f"There is no such file, and no shipped level of that name. {advice}"
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}. Check its name and permissions."
    raise LevelError(str(path), [Problem(0, 0, message)])


def _parse(
    source: Source, check_rules: RuleCheck | None, mode: str, folder: Path | None
) -> LevelFile:
    path = Path(source.filename)
    contents = _contents(source, path.suffix.lower(), check_rules, mode)
    if not contents.rows:
        source.refuse(
            contents.places.key("grid"),
            "The grid is empty. Draw it with # for walls, . for floor, one S and one G.",
        )
    places = contents.places
    level = checked_grid(source, contents.rows, replace(Level((), mode=mode), **contents.settings))
    for character in level.legend.keys() - level.placed.values():
        message = f"The grid has no {quoted(character)}. Draw it there, or remove this entry."
        source.warn(places.key("legend", character), message)
    named = themes.named(source, places, level)
    mentions = themes.find_all(source, named, folder) if folder else []
    found = {mention.name: mention.folder for mention in mentions}
    if folder:
        themes.check_props(source, places, level, found)
    if source.errors:
        raise ThemedLevelError(source, mentions)
    choices = (contents.settings.get("name", ""), path.stem, Level.name)
    name = next(filter(None, map(names.display_name, choices)))
    lineages = {written: theme.lineage for written, theme in found.items()}
    level = replace(level, name=name, idea=names.display_name(level.idea), lineages=lineages)
    level = replace(level, stamps={theme.id: theme.stamp for theme in found.values()})
    return LevelFile(level, path, tuple(sorted(source.warnings)), found, tuple(mentions))


def _contents(source: Source, suffix: str, check_rules: RuleCheck | None, mode: str) -> Contents:
    """The text decides more than the suffix does: Notepad, for one, saves level.toml.txt."""
    text = source.text
    if _GRID_KEY.search(text) or (suffix == ".toml" and "=" in text):
        return toml_file.read(source, check_rules, mode)
    if delimiter := sheet.delimiter_of(text, suffix):
        return Contents(sheet.read_rows(source, delimiter))
    return Contents(text_grid.read_rows(source, text, range(len(text) + 1)))
