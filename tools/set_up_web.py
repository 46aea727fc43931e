"""Installs what the web site is made from: its npm packages, and its Python packages for Pyodide.

`set_up.py` comes first, as it gets uv and Node.
"""

import hashlib
import shutil
import sys

from filelock import FileLock
from set_up import TOP, VENV, find_uv, install_uv, run

WEB = TOP / "runtime" / "web"
PYTHON_PACKAGES = WEB / "python_modules"
PYODIDE = ("--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0")
NO_NODE = (
    "The web site is made with Node.js 18 or later, and there is none here. Install it, then try "
    "again. On macOS: brew install node. On Windows: winget install OpenJS.NodeJS.LTS."
)


def set_up_web() -> None:
    locks = (WEB / name for name in ("package-lock.json", "requirements.txt"))
    recipe = hashlib.sha256(b"".join(lock.read_bytes() for lock in locks)).hexdigest()
    stamp = WEB / "node_modules" / "installed.txt"
    if stamp.exists() and stamp.read_text("utf-8") == recipe and PYTHON_PACKAGES.is_dir():
        return
    if not (npm := shutil.which("npm")):
        sys.exit(NO_NODE)
    print("Installing the web site's locked packages", flush=True)
    run([npm, "ci", "--prefix", str(WEB), "--include=dev", "--loglevel=error"])
    shutil.rmtree(PYTHON_PACKAGES, ignore_errors=True)
    uv = [find_uv() or install_uv(), "pip", "install", "--quiet", "--python", sys.executable]
    wanted = ["--no-deps", "--only-binary=:all:", "--requirement", str(WEB / "requirements.txt")]
    run([*uv, *PYODIDE, "--target", str(PYTHON_PACKAGES), *wanted])
    stamp.write_text(recipe, "utf-8")


if __name__ == "__main__":
    with FileLock(VENV / "web.lock"):  # The tests may ask from two processes at once.
        set_up_web()
