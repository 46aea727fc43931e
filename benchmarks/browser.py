"""The web site, a plain host for it and a real Chromium. The tests and pictures use these too."""

import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measuring import TOP

SUB_PATH = "/some/where/"
SOFTWARE_GL = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")
PATIENCE_MILLISECONDS = 180_000
NO_FRAMES = "window.requestAnimationFrame = () => 0"
"""As an init script, it leaves each frame to a call of `game.frame`."""


def make_site(folder: Path) -> Path:
    for script in (["tools/set_up_web.py"], ["packaging/make_web.py", "--out", str(folder)]):
        subprocess.run([sys.executable, *script], cwd=TOP, check=True, stdout=subprocess.DEVNULL)
    return folder


class Host(ThreadingHTTPServer):
    """Serves a folder under SUB_PATH, with no special headers, and notes what is asked of it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.asked: list[str] = []
        self.refused: dict[str, int] = {}
        """The status to answer with, by the end of a file's name."""
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.directory, name = str(self.server.folder), self.path.removeprefix(SUB_PATH)
        self.server.asked.append(name)
        statuses = [code for end, code in self.server.refused.items() if name.endswith(end)]
        if name == self.path or statuses:
            return self.send_error(statuses[0] if statuses else 404)
        self.path = f"/{name}"
        with suppress(ConnectionError):
            super().do_GET()
        return None

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=[*SOFTWARE_GL, *flags])


def wait_for_title(page: Page) -> float:
    """Gives the seconds from the start of the visit."""
    shown = "performance.getEntriesByName('shown')[0]?.startTime"
    failed = (
        "document.querySelector('#choices button') && document.querySelector('#cover').innerText"
    )
    found = page.wait_for_function(
        f"{shown} || {failed}", polling=100, timeout=PATIENCE_MILLISECONDS
    ).json_value()
    if isinstance(found, str):
        raise RuntimeError(f"The page says: {found}")
    return float(found) / 1000


def wait_until_kept(page: Page, *, whole: bool = False) -> None:
    """Until this release would open offline, or until all of it would."""
    is_kept = """async whole => {
      const { id, files } = JSON.parse(document.getElementById("release").textContent);
      const urls = whole ? Object.values(files).map((file) => file.url) : [];
      const kept = await Promise.all(["index.html", ...urls].map((url) => caches.match(url)));
      return navigator.serviceWorker.controller && kept.every(Boolean)
        && (await kept[0].text()).includes(id);
    }"""
    for _ in range(PATIENCE_MILLISECONDS // 200):
        if page.evaluate(is_kept, whole):
            return
        page.wait_for_timeout(200)
    raise RuntimeError("The page was not kept for offline use")


def run_python(page: Page, code: str) -> Any:
    """In the page's own Python, where `program` is. Its last line must give plain data."""
    *body, last = code.strip().splitlines()
    code = "\n".join([*body, f"_result = {last}", "program.page.flush()"])
    code += "\n__import__('json').dumps(_result)"
    return page.evaluate("code => JSON.parse(game.pyodide.runPython(code))", code)
