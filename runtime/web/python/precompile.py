"""Runs in Pyodide as the site is made. Compiling in the browser would double the time to start.

What a visit imports becomes bytecode, and the rest stays as it is.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

WORK = Path("/work")
GAME = WORK / "game"
OURS = ("nightcat", "nightcat_maze")
IMPORTED_BY_OTHERS = ("importlib.metadata", "numpy.fft", "numpy.ma", "encodings.cp437")
UNUSED = (
    *(
        "_pydecimal.",
        "_pyrepl/",
        "concurrent/interpreters/",
        "dbm/",
        "doctest.",
        "multiprocessing/",
    ),
    *(
        "pdb.",
        "tarfile.",
        "http/",
        "smtplib.",
        "imaplib.",
        "mailbox.",
        "optparse.",
        "pydoc.",
        "pydoc_data/",
        "sqlite3/",
        "unittest/",
        "wsgiref/",
        "xmlrpc/",
    ),
)
"""The larger parts of the standard library that nothing here needs."""
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2


def bytecode(source: bytes, name: str) -> bytes:
    return UNCHECKED_HEADER + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
    )


def imports_of(path: Path) -> Iterator[str]:
    """Those inside functions too, so that a package which the site lacks is found out now."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def files_imported() -> set[str]:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(GAME))
    for path in (path for name in OURS for path in sorted((GAME / name).rglob("*.py"))):
        module = ".".join(path.relative_to(GAME).with_suffix("").parts).removesuffix(".__init__")
        for name in (module, *imports_of(path), *IMPORTED_BY_OTHERS):
            importlib.import_module(name)
    return {getattr(module, "__file__", None) or "" for module in sys.modules.values()}


def main() -> None:
    imported = files_imported()
    for path in sorted(GAME.rglob("*.py")):
        if str(path) in imported:
            code = bytecode(path.read_bytes(), str(path.relative_to(GAME)))
            path.with_suffix(".pyc").write_bytes(code)
            path.unlink()
    library = next(place for place in sys.path if place.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        for name in archive.namelist():
            if name.endswith("/") or name.startswith(UNUSED):
                continue
            data, path = archive.read(name), WORK / "library" / name
            if f"{library}/{name}" in imported:
                data, path = bytecode(data, name), path.with_suffix(".pyc")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


main()
