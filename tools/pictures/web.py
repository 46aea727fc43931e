"""The web site in a window the size of a phone."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from benchmarks.browser import NO_FRAMES, chromium, hosting, make_site, run_python, wait_for_title

PICTURE = Path("docs/pictures/web-phone.webp")
WIDTH, HEIGHT, GAP = 390, 844, 16
STEPS = (
    ("program.app.live_settings.set('quality', 'high')", 2),
    ("program.app.session._bot = 'careful'\nprogram.app.play_level('night-1')", 7),
    ("program.app.pause()\nprogram.app.show_title()\nprogram.sharing.show_page()", 2),
)
"""Python to run, and the seconds to wait."""


def main() -> None:
    picture = Image.new("RGB", (len(STEPS) * (WIDTH + GAP) - GAP, HEIGHT))
    with (
        tempfile.TemporaryDirectory() as scratch,
        hosting(make_site(Path(scratch))) as host,
        chromium() as browser,
    ):
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True, is_mobile=True
        )
        page.add_init_script(NO_FRAMES)
        page.goto(f"{host.address}?game=nine-lives")
        wait_for_title(page)
        for number, (code, seconds) in enumerate(STEPS):
            run_python(page, f"{code}\n[program.app.update(1 / 60) for _ in range({60 * seconds})]")
            page.evaluate("game.renderer.loaded().then(() => game.frame(0))")
            page.wait_for_timeout(1000)
            picture.paste(Image.open(io.BytesIO(page.screenshot())), (number * (WIDTH + GAP), 0))
    picture.save(PICTURE, quality=80)


if __name__ == "__main__":
    main()
