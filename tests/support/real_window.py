"""The game in a real window, played by real key and mouse events."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

DRIVER = Path(__file__).with_name("window_driver.py")
PATIENCE_SECONDS = 120
"""Only ever used up by a failure."""
CLEAR_OF_BUTTONS = (1, 1)


class GameWindow:
    def __init__(self, display, process, state_file):
        self.xdotool = display.xdotool
        self.process = process
        self._state_file = state_file

    def wait(self, reached=lambda state: True):
        """The first state, from `window_driver.describe`, for which `reached` is true."""
        deadline, state = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            assert self.process.poll() is None, self.process.communicate()
            if self._state_file.exists():
                state = SimpleNamespace(**json.loads(self._state_file.read_text()))
                if reached(state):
                    return state
            time.sleep(0.02)
        raise AssertionError(f"The game never got there. Its last state: {state}")

    def wait_frames(self, count=5):
        frame = self.wait().frame
        return self.wait(lambda state: state.frame >= frame + count)

    def focus(self):
        """There is no window manager to do it."""
        self.xdotool("windowfocus", self.wait().window)
        self.wait(lambda state: state.focused)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.wait().window, x, y)

    def click(self, text):
        """Point at a button until it lights up, as a person would, then click."""
        self.point(*self.wait(lambda state: text in state.buttons).buttons[text]["at"])
        self.wait(lambda state: state.buttons[text]["hovered"])
        self.xdotool("click", 1)

    def click_in_corner(self, text):
        """After a key, those buttons have faded, and it takes the pointer to bring them back."""
        self.wait(lambda state: text not in state.buttons)
        self.point(*CLEAR_OF_BUTTONS)
        self.click(text)

    def key(self, name):
        self.xdotool("key", name)

    @contextmanager
    def holding(self, name):
        self.xdotool("keydown", name)
        try:
            yield
        finally:
            self.xdotool("keyup", name)

    def finish(self):
        """Wait for it to exit, and give its status, standard output and standard error."""
        out, errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode, out, errors


@contextmanager
def game_window(display, folder, *arguments, first_phase="title", driver=DRIVER, **environment):
    """Runs `nightcat ARGUMENTS` in `folder`, and yields once it is up and has the focus.

    `driver` is the script that runs the game and reports its state.
    """
    state_file = folder / "window-state.json"
    state_file.unlink(missing_ok=True)
    process = subprocess.Popen(
        [sys.executable, driver, state_file, *map(str, arguments)],
        cwd=folder,
        env={**display.environment, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    try:
        window = GameWindow(display, process, state_file)
        window.wait(lambda state: state.phase == first_phase and (state.menu or state.tick))
        window.focus()
        yield window
    finally:
        process.kill()
        process.communicate()
