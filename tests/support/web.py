"""A visit to the web site, as a player makes it."""

import io
import json
import re

from benchmarks.browser import (
    NO_FRAMES,
    PATIENCE_MILLISECONDS,
    run_python,
    wait_for_title,
)
from PIL import Image

SMALL = (720, 480)
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) {
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# As a screen reader does, it notes what is added to each live region, which soon goes again.
LISTEN = """window.spoken = { status: "", alert: "" };
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!(target.role in spoken)) continue;
    for (const line of addedNodes) spoken[target.role] += line.textContent;
  }
}).observe(document, { childList: true, subtree: true })"""
_DRIVERS_OWN = re.compile(r"GL Driver Message \(OpenGL, Performance")
"""SwiftShader remarks on each screenshot."""


def release_of(site):
    page = (site / "index.html").read_text("utf-8")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


class Visit:
    """Unless it is `live`, its frames come only from `wait`, so a busy machine changes nothing."""

    def __init__(self, context, address, *, live=False, script="", ready=True):
        self.page = page = context.new_page()
        self.complaints, self.requests = [], []
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request.url))
        page.add_init_script(LISTEN)
        page.add_init_script(script if live else f"{NO_FRAMES}; {script}")
        page.goto(address)
        if ready:
            wait_for_title(page)
            self.wait(1)

    def _note(self, message):
        if message.type in ("error", "warning") and not _DRIVERS_OWN.search(message.text):
            self.complaints.append(message.text)

    def reload(self):
        self.page.reload()
        wait_for_title(self.page)
        self.wait(1)

    def python(self, code):
        return run_python(self.page, code)

    def until(self, expression):
        for _ in range(PATIENCE_MILLISECONDS // 50):
            if self.python(f"bool({expression})"):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Never true: {expression}")

    def wait(self, seconds, step=0.1):
        """Of the game's time, and then one real frame."""
        self.python(f"for _ in range({round(seconds / step)}): program.app.update({step})\nNone")
        self.page.evaluate("game.renderer.loaded().then(() => game.frame(0))")

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name):
        """With the mouse. Any download that it starts is waited for."""
        self.button(name).click(force=True)
        self.page.wait_for_function("document.getElementById('cover').hidden", polling=50)
        self.wait(0.6)

    def text(self):
        return self.page.locator("main").inner_text()

    def said(self, words, role="status"):
        """Waits until a screen reader has been told this."""
        found = f"words => spoken.{role}.includes(words) && spoken.{role}"
        return self.page.wait_for_function(found, arg=words, polling=50).json_value()

    def covered_by(self, words):
        """Waits for the panel that tells of trouble."""
        found = "words => document.getElementById('cover').innerText.includes(words)"
        self.page.wait_for_function(found, arg=words, polling=50)
        assert self.page.get_by_role("dialog").is_visible()

    def drop(self, **files):
        """In a name, _ stands for the dot."""
        self.page.evaluate(DROP, [(n.replace("_", "."), list(data)) for n, data in files.items()])

    def picture(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def win(self):
        """A bot plays a run, as if it were the player."""
        self.python(
            "app = program.app; app.restart(); driver = app.run.driver\n"
            "bot = app.config.mode.new_bot('careful', driver.game, 0)\n"
            "while not driver.over: driver.step(lambda _: [bot.command()])\n"
            "app.run.restart(driver)"
        )
        self.wait(2)
