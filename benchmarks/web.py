"""What the web site costs, in real Chromium."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.browser import (
    NO_FRAMES,
    Host,
    chromium,
    hosting,
    make_site,
    run_python,
    wait_for_title,
    wait_until_kept,
)
from benchmarks.measuring import ROUNDS, TOP, Figure, python
from nightcat.games.registry import MODES

MOST_MEGABYTES = 18
RUNS = {"night-cat": "night-cat", "nine-lives": "night-6", "ghost-maze": "ghost-maze"}
SMALL = 320, 180
"""The script's work does not depend on the window, and a software renderer's does."""
FRAMES, WARM_UP_ROUNDS = 300, 6
FRAME_ROUNDS = 15
"""One lasts a second. A shared machine is slow for longer, and each side needs a quiet turn."""
SWITCHES, WARM_UP_SWITCHES = 50, 12
MOST_GROWTH = 1.05

ONLY_PYODIDE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("shown");
</script>"""
# Reading a pixel waits for the driver, so the time includes the first picture.
UNTIL_DRAWN = """new PerformanceObserver(() => {
  const gl = document.querySelector("canvas")?.getContext("webgl2");
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  window.drawnAt = performance.now();
}).observe({ type: "mark" })"""
TIME_FRAMES = """([frames, isDrawn]) => {
  const [gl, times] = [game.renderer.three.getContext(), []];
  for (const call of ["clear", "drawElements", "drawElementsInstanced"]) {
    if (isDrawn) delete gl[call];
    else gl[call] = () => {};
  }
  while (times.length < frames) {
    const began = performance.now();
    game.frame(1 / 60);
    times.push(performance.now() - began);
    if (isDrawn) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return times;
}"""
# Not the memory's size. That grows in steps of a fifth, so it hides a leak and magnifies a byte.
WASM_HEAP = """() => {
  const [wasm, FIELDS, IN_USE] = [game.pyodide._module, 10, 7];
  const info = wasm._malloc(4 * FIELDS);
  wasm._mallinfo(info);
  const inUse = wasm.HEAPU32[info / 4 + IN_USE];
  wasm._free(info);
  return { "WebAssembly's heap in use": inUse, "The top of WebAssembly's heap": wasm._sbrk(0) };
}"""
START_A_RUN = """
program.app.session._bot = "careful"
program.app.retry()
program.app.update(0.1)
program.app.retry()
while program.app.run.is_opening(): program.app.update(1 / 60)
None
"""


@cache
def _site(scratch: Path) -> Path:
    return make_site(scratch / "site")


@contextmanager
def _visit(browser: Browser, address: str, *scripts: str) -> Iterator[Page]:
    """A first one, with nothing in any cache."""
    width, height = SMALL if NO_FRAMES in scripts else (1280, 720)
    with browser.new_context(viewport={"width": width, "height": height}) as context:
        page = context.new_page()
        for script in scripts:
            page.add_init_script(script)
        page.goto(address)
        wait_for_title(page)
        yield page


def megabytes_before_play(browser: Browser, host: Host, query: str) -> float:
    """Of all that is fetched until the title has all its sounds, each file gzipped."""
    host.asked.clear()
    with _visit(browser, host.address + query, NO_FRAMES) as page:
        while run_python(page, "any(s.peaks == (0,) for s in program.sound.samples.values())"):
            page.wait_for_timeout(200)
        wait_until_kept(page)
    paths = [host.folder / (name.partition("?")[0] or "index.html") for name in host.asked]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


def bytes_before_play(scratch: Path) -> Iterator[Figure]:
    with hosting(_site(scratch)) as host, chromium() as browser:
        for game in MODES:
            megabytes = megabytes_before_play(browser, host, f"?game={game}")
            yield Figure(f"Fetched before playing {game}", megabytes, " MB", MOST_MEGABYTES, False)


def time_to_title(scratch: Path) -> Iterator[Figure]:
    stock = shutil.copytree(
        TOP / "runtime/web/node_modules/pyodide", _site(scratch).with_name("stock")
    )
    (stock / "index.html").write_text(ONLY_PYODIDE, "utf-8")

    def seconds(host: Host) -> float:
        with chromium() as browser, _visit(browser, host.address, UNTIL_DRAWN) as page:
            return float(page.wait_for_function("window.drawnAt", polling=100).json_value()) / 1000

    with hosting(stock) as bare, hosting(_site(scratch)) as host:
        rounds = [(seconds(bare), seconds(host)) for _ in range(ROUNDS)]
    theirs, ours = map(min, zip(*rounds, strict=True))
    detail = f"{ours:.2f} s, {theirs:.2f} s"
    yield Figure("Time to the title in a browser", ours / theirs, "x", 2.5, False, detail)


def script_time(scratch: Path) -> Iterator[Figure]:
    """Both sides play the same frames in two ways: each one drawn, and one straight after another.

    A software renderer empties the processor's caches, which makes the next frame dearer.
    """
    with hosting(_site(scratch)) as host, chromium() as browser:
        for game in MODES:
            level = RUNS.get(game)
            query = f"?level={level}&seed=1" if level else f"?game={game}&seed=1"
            with _visit(browser, host.address + query, NO_FRAMES) as page:
                for _ in range(WARM_UP_ROUNDS):  # A browser compiles what it has often run.
                    _median_frame(page, is_drawn=False)
                for way, is_drawn in (("back to back", False), ("each drawn", True)):
                    desktop = ("-m", "benchmarks.desktop_frames", level or game, FRAMES, is_drawn)
                    rounds = [
                        (python(*desktop).said["ms"], _median_frame(page, is_drawn=is_drawn))
                        for _ in range(1 if is_drawn else FRAME_ROUNDS)
                    ]
                    theirs, ours = map(min, zip(*rounds, strict=True))
                    what, detail = (
                        f"Script time in {game}, {way}",
                        f"{ours:.1f} ms, {theirs:.2f} ms",
                    )
                    yield Figure(what, ours / theirs, "x", 4, False, detail)


def _median_frame(page: Page, *, is_drawn: bool) -> float:
    run_python(page, START_A_RUN)
    return float(median(page.evaluate(TIME_FRAMES, [FRAMES, is_drawn])))


def memory_growth(browser: Browser, host: Host) -> dict[str, tuple[float, float]]:
    """Each measure after every game has been played a few times, and after fifty more switches."""
    games = list(MODES)
    with _visit(browser, host.address, NO_FRAMES) as page:
        session = page.context.new_cdp_session(page)

        def switch(number: int) -> None:
            game = games[number % len(games)]
            run_python(page, f"program.app.open_game({game!r})")
            while run_python(page, "program.app.config.setup.level.mode") != game:
                page.wait_for_timeout(50)
            for _ in range(2):
                run_python(page, "program.app.retry()")
                page.evaluate("game.renderer.loaded().then(() => game.frame(0.2))")
            run_python(page, "program.app.show_title()")
            page.evaluate("game.frame(0.2)")

        def measure() -> dict[str, float]:
            blocks = run_python(page, "import gc\ngc.collect()\nlen(gc.get_objects())")
            page.wait_for_timeout(2000)
            session.send("HeapProfiler.collectGarbage")
            heap, drawn = session.send("Runtime.getHeapUsage"), "game.renderer.three.info.memory"
            return {
                **page.evaluate(WASM_HEAP),
                "Python's objects": blocks,
                "JavaScript's heap and buffers": heap["usedSize"] + heap["backingStorageSize"],
                "Textures and meshes": page.evaluate(f"{drawn}.textures + {drawn}.geometries"),
                "Elements": session.send("Memory.getDOMCounters")["nodes"],
            }

        # Both measurements come straight after the same game.
        end = WARM_UP_SWITCHES + SWITCHES + -SWITCHES % len(games)
        for number in range(WARM_UP_SWITCHES):
            switch(number)
        before = measure()
        for number in range(WARM_UP_SWITCHES, end):
            switch(number)
        return {name: (before[name], value) for name, value in measure().items()}


def memory(scratch: Path) -> Iterator[Figure]:
    with hosting(_site(scratch)) as host, chromium() as browser:
        for name, (before, after) in memory_growth(browser, host).items():
            what, detail = f"{name}, after fifty switches", f"{after:.0f}, {before:.0f}"
            yield Figure(what, after / before, "x", MOST_GROWTH, False, detail)
