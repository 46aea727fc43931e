"""Finds the source that a job runs, by reading imports and never by running them."""

import ast
import importlib.util
import io
import os
import tokenize
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.content import short_digest

OUR_PACKAGES = ("nightcat_maze", "nightcat_blend", "nightcat_pipeline", "nightcat")
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    digest: str
    imports: frozenset[str]
    """Every name that it may import as a module, inside functions too."""


class Sources:
    """Reads each file once, so one build sees one version of it."""

    def __init__(self) -> None:
        self._read: dict[str, Source | None] = {}
        self._closures: dict[tuple[str, ...], dict[str, Source]] = {}

    def closure(self, roots: tuple[str, ...]) -> dict[str, Source]:
        """The roots, and each module of our packages or theirs that they lead to."""
        if roots not in self._closures:
            self._closures[roots] = self._follow(roots)
        return self._closures[roots]

    def _follow(self, roots: tuple[str, ...]) -> dict[str, Source]:
        for root in roots:
            if self._source(root) is None:
                raise UserError(f"There is no module {root}. Add it, or correct its name.")
        packages = {*OUR_PACKAGES, *(root.partition(".")[0] for root in roots)}
        found: dict[str, Source] = {}
        waiting = list(roots)
        while waiting:
            name = waiting.pop()
            if name in found or name.partition(".")[0] not in packages:
                continue
            if source := self._source(name):
                found[name] = source
                waiting += [*source.imports, name.rpartition(".")[0]]
        return dict(sorted(found.items()))

    def _source(self, name: str) -> Source | None:
        if name not in self._read:
            path = self._locate(name)
            self._read[name] = _analyse(name, path, path.read_bytes()) if path else None
        return self._read[name]

    def _locate(self, name: str) -> Path | None:
        above, _, part = name.rpartition(".")
        if not above:
            spec = importlib.util.find_spec(name)
            return Path(spec.origin) if spec and spec.origin else None
        package = self._source(above)
        if package is None or package.path.name != "__init__.py":
            return None
        # Listed, because `from models import Cat` must not find cat.py where case is ignored.
        folder = package.path.parent
        names = os.listdir(folder)  # noqa: PTH208
        if part in names and (folder / part / "__init__.py").is_file():
            return folder / part / "__init__.py"
        return folder / f"{part}.py" if f"{part}.py" in names else None


@lru_cache(maxsize=1024)  # `watch` asks again after every save.
def _analyse(name: str, path: Path, data: bytes) -> Source:
    try:
        text = importlib.util.decode_source(data)  # Also makes every newline LF.
        tree = ast.parse(text, str(path))
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{path} is not valid Python: {error}. Correct it.") from error
    package = name if path.name == "__init__.py" else name.rpartition(".")[0]
    statements = list(_statements(tree))
    code = _without_comments(_without_docstrings(text, statements))
    return Source(path, text, short_digest(code.encode()), frozenset(_imports(statements, package)))


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Unlike `ast.walk`, it does not go into expressions, which are most of a tree."""
    for block in _BLOCKS:
        for child in getattr(node, block, ()):
            yield child
            yield from _statements(child)


def _imports(nodes: Iterable[ast.AST], package: str) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _without_docstrings(text: str, statements: Iterable[ast.AST]) -> str:
    """Blanks each string that is a statement by itself, as the note under an attribute is too."""
    lines = [bytearray(line.encode()) for line in text.split("\n")]  # Columns count bytes.
    for node in statements:
        match node:
            case ast.Expr(ast.Constant(str())):
                first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
                for number in range(first, last + 1):
                    start = node.col_offset if number == first else 0
                    span = slice(start, node.end_col_offset if number == last else None)
                    lines[number][span] = b"\0" * len(lines[number][span])
    return b"\n".join(lines).replace(b"\0", b"").decode()


def _without_comments(text: str) -> str:
    """By position, as tokens and syntax trees differ between Python versions."""
    lines: dict[int, str] = dict(enumerate(text.split("\n"), start=1))
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        number, column = token.start
        if token.type == tokenize.COMMENT:
            lines[number] = lines[number][:column].rstrip()
        elif token.type == tokenize.NL and not lines[number].strip():
            del lines[number]
    return "\n".join(lines.values()).rstrip()
