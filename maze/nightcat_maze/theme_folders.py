"""Finds a theme's folder, its ancestors and its models. What its tables say is the style's job."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from nightcat_maze.catalogue import KIT_PARTS, KITS, MODELS, family_of, variants_of
from nightcat_maze.errors import UserError
from nightcat_maze.model_files import choose_models
from nightcat_maze.modes import ROOT_THEME
from nightcat_maze.names import slug
from nightcat_maze.problems import printable, quoted, suggestion
from nightcat_maze.style_text import Document, StyleError, StyleProblem, read_document

THEME_FILE = "theme.toml"
OWN = "own."
"""Begins the id of a theme that is not shipped, so that a later release can take no one's name."""

MOST_ANCESTORS = 8
MOST_ENTRIES = 2000
"""Files and folders of any kind, directly in a theme's folder."""
MOST_MODELS = 200
MOST_MEGABYTES = 1000
"""Of its models together."""

_STAMP_DIGITS = 16
_TEXT_SUFFIXES = (".gltf", ".obj")
"""Git may change their line endings, and so their size."""
_PACKAGE = Path(__file__).resolve().parent
_RESERVED = {f"{kit}{form}" for kit in KITS.values() for form in ("", "_far")}


class NoSuchThemeError(UserError):
    """The message has the cause and cure. Whoever knows where it was named adds the place."""


@dataclass(frozen=True)
class ThemeFolder:
    path: Path
    document: Document
    parent: "ThemeFolder | None"

    @cached_property
    def shipped(self) -> bool:
        return self.path.resolve().parent == _shipped_folder()

    @cached_property
    def name(self) -> str:
        return Path(os.path.abspath(self.path)).name  # noqa: PTH100  # A link keeps its own name.

    @property
    def id(self) -> str:
        """What a build knows it by."""
        return self.name if self.shipped else OWN + slug(self.name)

    @property
    def chain(self) -> tuple["ThemeFolder", ...]:
        """Itself, and then its ancestors."""
        return (self, *self.parent.chain) if self.parent else (self,)

    @property
    def lineage(self) -> tuple[str, ...]:
        return tuple(folder.id for folder in self.chain)

    @cached_property
    def models(self) -> dict[str, Path]:
        """Its own files, kit parts included, by the name that each is known by."""
        found: dict[str, Path] = {}
        for path in self._model_files[0]:
            name = slug(path.stem)
            if objection := _reserved(path):
                raise _refusal(path, objection)
            if found.setdefault(name, path) != path:
                cure = "Remove one, or begin its name with _."
                raise _refusal(path, f"{printable(found[name].name)} is the {name} too. {cure}")
        return found

    @property
    def warnings(self) -> list[str]:
        """Of the model files that it does not use."""
        return self._model_files[1]

    @cached_property
    def stamp(self) -> str:
        """Tells it from an edited or another folder of its name, without reading a model."""
        if self.shipped:
            return ""
        sizes = {
            name: path.suffix.lower() not in _TEXT_SUFFIXES and path.stat().st_size
            for name, path in self.models.items()
        }
        described = self.document.tables, sizes, self.parent and self.parent.stamp
        return hashlib.sha256(repr(described).encode()).hexdigest()[:_STAMP_DIGITS]

    @cached_property
    def props(self) -> tuple[str, ...]:
        """The models that it and its ancestors add to the game's."""
        names = {name for folder in self.chain for name in folder.models}
        return tuple(sorted(n for n in names if n not in MODELS and family_of(n) not in KIT_PARTS))

    def unknown_prop(self, name: str) -> str | None:
        """What to tell whoever named it, unless it is a prop of this theme."""
        if variants_of(slug(name), self.props):
            return None
        known = dict.fromkeys(map(family_of, (*self.props, *MODELS)))
        return (
            f"The theme {printable(self.name)} has no prop {quoted(name)}. "
            f"{suggestion(name, known)} A new prop is a .blend or .glb in a theme's folder."
        )

    @cached_property
    def _model_files(self) -> tuple[list[Path], list[str]]:
        """What is in subfolders, and names that begin with . or _, are skipped."""
        try:
            with os.scandir(self.path.resolve()) as scan:
                entries = [Path(entry) for entry in islice(scan, MOST_ENTRIES + 1)]
            listed = [path for path in entries if not path.name.startswith((".", "_"))]
            files, warnings = choose_models(listed, slug, _reserved)
            megabytes = sum(path.stat().st_size for path in files) / 1e6
        except OSError as error:
            message = f"this cannot be read: {error.strerror}. Check its name and permissions."
            raise _refusal(Path(error.filename), message) from error
        for amount, most, what in (
            (len(entries), MOST_ENTRIES, "files"),
            (len(files), MOST_MODELS, "models"),
            (megabytes, MOST_MEGABYTES, "MB of models"),
        ):
            if amount > most:
                cure = "Move what it does not use into a subfolder."
                raise _refusal(self.path, f"a theme may hold {most} {what}, and no more. {cure}")
        return files, warnings


def _reserved(path: Path) -> str | None:
    if (name := slug(path.stem)) not in _RESERVED:
        return None
    return f"the game has a kit called {name}. Rename it. A kit's parts are {', '.join(KIT_PARTS)}."


def shipped_themes() -> dict[str, Path]:
    """Each one's folder, the root first."""
    folders = [file.parent for file in _shipped_folder().glob(f"*/{THEME_FILE}")]
    return {f.name: f for f in sorted(folders, key=lambda f: (f.name != ROOT_THEME, f.name))}


def find_theme(name: str, beside: Path | None = None) -> ThemeFolder:
    """A folder relative to `beside`, or else a shipped theme.

    Raises NoSuchThemeError, or StyleError for a fault in the theme or an ancestor.
    """
    return _open(_locate(name, [beside] if beside else []), ())


def places_of(name: str, bases: list[Path]) -> list[Path]:
    """Where a theme of the user's is looked for. Its name may have been written on Windows."""
    return [base / name.replace("\\", "/") for base in bases if name]


def _shipped_folder() -> Path:
    """Beside the style file in a checkout, and inside this package in a wheel."""
    packaged = _PACKAGE / "themes"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / "blend" / "themes"


def _locate(name: str, bases: list[Path], besides: Path | None = None) -> Path:
    """A user's folder comes before a shipped theme, which may be newer than it."""
    shipped = shipped_themes()
    folders = places_of(name, bases)
    for folder in folders:
        if os.path.isfile(folder / THEME_FILE):  # noqa: PTH113 (never raises)
            if name in shipped and besides and folder.samefile(besides):
                break  # A user's crypt/ may extend the shipped crypt.
            return folder
    if name in shipped:
        return shipped[name]
    for folder in filter(os.path.isdir, folders):
        cure = f"Start one with `nightcat-assets theme {printable(str(folder))}`."
        raise NoSuchThemeError(f"The folder {quoted(name)} has no {THEME_FILE}. {cure}")
    known = dict.fromkeys([*_neighbours(name, bases), *shipped])
    raise NoSuchThemeError(
        f"There is no theme {quoted(name)}. {suggestion(name, known)} "
        f"A theme is a shipped one, or a folder with a {THEME_FILE}, relative to this file."
    )


def _neighbours(name: str, bases: list[Path]) -> Iterator[str]:
    """The themes in the folder where this one was looked for."""
    above = Path(name).parent
    for base in bases:
        if os.path.isdir(base / above):  # noqa: PTH112 (never raises)
            files = islice((base / above).glob(f"*/{THEME_FILE}"), MOST_ANCESTORS)
            yield from sorted((above / file.parent.name).as_posix() for file in files)


def _open(path: Path, heirs: tuple[Path, ...]) -> ThemeFolder:
    document, chain = read_document(path / THEME_FILE), (*heirs, path.resolve())

    def refuse(message: str) -> StyleError:
        return StyleError([document.problem(("extends",), message)])

    root = shipped_themes()[ROOT_THEME]
    if chain[-1] == root:
        return ThemeFolder(path, document, None)
    name = document.tables.get("extends")
    if not isinstance(name, str | None):
        raise refuse(f'extends must be a theme in quotes, such as "{ROOT_THEME}".')
    try:
        parent = root if name is None else _locate(name, [path, path.resolve().parent], path)
    except NoSuchThemeError as error:
        raise refuse(str(error)) from error
    if parent.resolve() in chain:
        circle = [printable(each.name) for each in chain[chain.index(parent.resolve()) :]]
        raise refuse(
            f"extends is circular: {' extends '.join([*circle, circle[0]])}. "
            f'Make one of them extend a shipped theme, such as "{ROOT_THEME}".'
        )
    if len(chain) > MOST_ANCESTORS:
        raise refuse(f"a theme may have {MOST_ANCESTORS} ancestors, and no more. Merge some.")
    return ThemeFolder(path, document, _open(parent, chain))


def _refusal(path: Path, message: str) -> StyleError:
    return StyleError([StyleProblem(path, None, message)])
