"""A private X server, and a real keyboard and mouse on it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

needs_x11 = pytest.mark.skipif(sys.platform != "linux", reason="Drives a window under Xvfb")


class Display:
    def __init__(self, name):
        self.name = name

    @property
    def environment(self):
        """For a child process that should open its window here, and make no sound."""
        return {**os.environ, "DISPLAY": self.name, "ALSOFT_DRIVERS": "null"}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=True, timeout=120
        )
        return done.stdout.strip()


@contextmanager
def xvfb(size=(1280, 960)):
    """Start Xvfb on a display that it finds free, and yield it once it takes connections."""
    for program in ("Xvfb", "xdotool"):
        assert shutil.which(program), f"{program} is not installed. `make test` installs it."
    reading, writing = os.pipe()
    screen = f"{size[0]}x{size[1]}x24"
    server = subprocess.Popen(
        [
            "Xvfb",
            "-displayfd",
            str(writing),
            "-screen",
            "0",
            screen,
            "-nolisten",
            "tcp",
            "-noreset",
        ],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    try:
        with os.fdopen(reading) as announcement:
            number = announcement.readline().strip()
        assert number, "Xvfb did not start"
        yield Display(f":{number}")
    finally:
        server.terminate()
        server.wait()
