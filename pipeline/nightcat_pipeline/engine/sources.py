"""Finds the source that a job runs, by reading imports and never by running them."""

import ast
import importlib.util
import io
import tokenize
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.content import short_digest

OUR_PACKAGES = ("nightcat_maze", "nightcat_blend", "nightcat_pipeline", "nightcat")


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
            path = _locate(name)
            self._read[name] = _analyse(name, path, path.read_bytes()) if path else None
        return self._read[name]


def _locate(name: str) -> Path | None:
    top, *rest = name.split(".")
    spec = importlib.util.find_spec(top)
    if spec is None or spec.origin is None:
        return None
    path = Path(spec.origin)
    for part in rest:
        # Listed, because `from models import Cat` must not find cat.py where case is ignored.
        names = {child.name for child in path.parent.iterdir()}
        if path.name != "__init__.py":
            return None
        if part in names and (path.parent / part / "__init__.py").is_file():
            path = path.parent / part / "__init__.py"
        elif f"{part}.py" in names:
            path = path.parent / f"{part}.py"
        else:
            return None
    return path


@lru_cache(maxsize=1024)  # `watch` asks again after every save.
def _analyse(name: str, path: Path, data: bytes) -> Source:
    try:
        text = importlib.util.decode_source(data)  # Also makes every newline LF.
        tree = ast.parse(text, str(path))
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{path} is not valid Python: {error}. Correct it.") from error
    package = name if path.name == "__init__.py" else name.rpartition(".")[0]
    imports = frozenset(_imports(ast.walk(tree), package))
    return Source(
        path,
        text,
        short_digest(_without_comments(_without_docstrings(text, tree)).encode()),
        imports,
    )


def _imports(nodes: Iterable[ast.AST], package: str) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _without_docstrings(text: str, tree: ast.AST) -> str:
    """Blanks each string that is a statement by itself, as the note under an attribute is too."""
    lines = [bytearray(line.encode()) for line in text.split("\n")]  # Columns count bytes.
    for node in ast.walk(tree):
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
