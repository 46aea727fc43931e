"""Finding, reading and checking level files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from nightcat_maze import names, tiled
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
from nightcat_maze.tiled.limits import MOST_MAP_BYTES
from nightcat_maze.toml_text import Places

_PACKAGE = Path(__file__).resolve().parent
_MARKUP_OR_BLANK = re.compile(r"[<{\0]|\A\s*+\Z")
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
    data = read_bytes(path)
    if _is_map(data, str(path)):
        return _parse_map(data, str(path), check_rules, mode or Level.mode, path.parent)
    data = data[: MOST_BYTES + 1]
    try:
        return _parse(data, str(path), check_rules, mode or Level.mode, path.parent)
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
    parse = _parse_map if tiled.form_of(data) else _parse
    level = parse(data, filename, None, Level.mode, None).level
    return replace(level, lineages={name: tuple(ids) for name, ids in (lineages or {}).items()})


def check_grid(level: Level) -> None:
    """For a level that came from no file. Raises `LevelError`, whose lines are its rows."""
    text = "\n".join(level.rows)
    source = Source(text, "Level.rows")
    if not any(level.rows) or source.text.split("\n") != list(level.rows) or text != text.upper():
        source.refuse(None, f"Give one string for each row, of these markers: {LEGEND}.")
    refuse_if_too_tall(source, level.height, 0)
    spans = (range(*span) for span in pairwise(source.line_starts))
    checked_grid(source, list(map(Row, level.rows, spans)), Level((), mode=level.mode), Places())
    if source.errors:
        raise LevelError(source.filename, source.errors)


def read_bytes(path: Path, most: int = MOST_MAP_BYTES) -> bytes:
    """One more than `most`, if the file is too long. Raises `LevelError`."""
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                return file.read(most + 1)
        message = "This is a folder. Name a level file: .toml, .txt, .csv or .tsv, or a Tiled map."
    except (FileNotFoundError, NotADirectoryError, ValueError):
        advice = suggestion(path.stem, shipped_levels())
        message = f"There is no such file, and no shipped level of that name. {advice}"
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}. Check its name and permissions."
    raise LevelError(str(path), [Problem(0, 0, message)])


def _is_map(data: bytes, filename: str) -> bool:
    """A damaged map is known by its suffix. A typed grid may have any suffix."""
    if tiled.form_of(data):
        return True
    is_named_so = filename.lower().endswith((*tiled.SUFFIXES, *tiled.TILESET_SUFFIXES))
    text = data.decode("latin-1")
    return is_named_so and bool(_MARKUP_OR_BLANK.search(text)) and not _GRID_KEY.search(text)


def _parse_map(
    data: bytes | str, filename: str, check_rules: RuleCheck | None, mode: str, folder: Path | None
) -> LevelFile:
    from nightcat_maze.tiled import reader  # Only here, because most launches read no map.
    from nightcat_maze.tiled.source import MapSource

    source = MapSource(data, filename)
    return _checked(source, reader.read(source, folder, check_rules, mode), mode, folder)


def _parse(
    data: bytes | str, filename: str, check_rules: RuleCheck | None, mode: str, folder: Path | None
) -> LevelFile:
    source = Source(data, filename)
    contents = _contents(source, Path(filename).suffix.lower(), check_rules, mode)
    return _checked(source, contents, mode, folder)


def _checked(source: Source, contents: Contents, mode: str, folder: Path | None) -> LevelFile:
    path = Path(source.filename)
    if not contents.rows:
        source.error(contents.places.key("grid"), source.empty_grid)
        source.explain_errors()
        raise LevelError(source.filename, source.errors)
    places = contents.places
    settings = replace(Level((), mode=mode), **contents.settings)
    level = checked_grid(source, contents.rows, settings, places)
    for character in level.legend.keys() - level.placed.values():
        source.warn(places.key("legend", character), source.unused_entry.format(quoted(character)))
    named = themes.named(source, places, level)
    mentions = themes.find_all(source, named, folder) if folder else []
    found = {mention.name: mention.folder for mention in mentions}
    if folder:
        themes.check_props(source, places, level, found)
    if source.errors:
        source.explain_errors()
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
