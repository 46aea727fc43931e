"""Gathers and compiles the web site's code: the game's own Python, its packages and the page's."""

import importlib.metadata
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from licences import pythons_licence

from nightcat_maze.errors import UserError

CHECKOUT = Path(__file__).resolve().parents[1]
WEB = CHECKOUT / "runtime" / "web"
PACKAGES = WEB / "python_modules"
NODE_PACKAGES = ("three", "fflate", "fast-png", "iobuffer")
"""Those in the page's script, but for Pyodide, which comes with no licence file."""
PLACES = {
    "runtime/nightcat": "nightcat",
    "maze/nightcat_maze": "nightcat_maze",
    "maze/levels": "nightcat_maze/levels",
    "blend/themes": "nightcat_maze/themes",
}
"""As the wheel has them."""
FOR_THE_DESKTOP = ("cli", "desktop", "api.py", "__main__.py")
UNUSED = (
    *(
        "tests",
        "testing",
        "f2py",
        "random",
        "polynomial",
        "include",
        "bin",
        "_examples",
        "_pyinstaller",
        "*.dist-info",
    ),
    *("*_tests.*", "*.pyi", "*.pxd", "*.a", "*.pc", "*.ini", "lapack_lite.*", ".lock"),
)
"""Of the packages."""


@dataclass(frozen=True)
class Code:
    interpreter: bytes
    library: dict[str, bytes]
    game: dict[str, bytes]
    """These two are by their paths."""
    script: bytes
    loader: str
    worker: str
    style: str


def compiled(work: Path) -> Code:
    if not (PACKAGES.is_dir() and (node := shutil.which("node"))):
        raise UserError("The web site's packages are not installed. Run `make web-dist`.")
    game = work / "game"
    shutil.copytree(PACKAGES, game, ignore=shutil.ignore_patterns("__pycache__", *UNUSED))
    for source, place in PLACES.items():
        left_out = shutil.ignore_patterns("__pycache__", *FOR_THE_DESKTOP)
        shutil.copytree(CHECKOUT / source, game / place, ignore=left_out)
    shutil.copy(WEB / "python" / "zstd.py", game)
    version = importlib.metadata.version("night-cat-maze")  # A replay records it.
    (facts := game / f"night_cat_maze-{version}.dist-info").mkdir()
    (facts / "METADATA").write_text(f"Name: night-cat-maze\nVersion: {version}\n", "utf-8")
    done = subprocess.run([node, "compile.mjs", work], cwd=WEB, capture_output=True, text=True)
    if done.returncode:
        # Node prints the whole line that failed, which in Pyodide is all of it.
        said = (line[:200] for line in done.stderr.splitlines()[-30:])
        raise UserError("\n".join(["The web site's code did not compile:", *said]))
    return Code(
        (WEB / "node_modules" / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        _files(work / "library", work / "library"),
        _files(game, work),
        (work / "main.js").read_bytes(),
        *((work / name).read_text("utf-8") for name in ("loader.js", "worker.js", "page.css")),
    )


def licences() -> str:
    paths = [WEB / "node_modules" / name / "LICENSE" for name in NODE_PACKAGES]
    for pattern in ("*.dist-info/**/LICEN[CS]E*", "font_fredoka_one/files/OFL.txt"):
        paths += sorted(filter(Path.is_file, PACKAGES.glob(pattern)))
    texts = {
        "Night Cat Maze": (CHECKOUT / "LICENSE").read_bytes(),
        "Other people's work": (WEB / "NOTICE.txt").read_bytes(),
        "Python": pythons_licence(),
        **{"/".join(path.relative_to(WEB).parts[1:]): path.read_bytes() for path in paths},
    }
    return "".join(f"== {name}\n\n{text.decode()}\n\n" for name, text in texts.items())


def _files(folder: Path, root: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
