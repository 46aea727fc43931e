"""The first Python that the page runs."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

FOLDER = Path("/levels")


def start(host: Any) -> Callable[[str], None]:
    """Gives the function that takes the page's requests."""
    gc.disable()  # Until the first screen is up. Loading makes many objects, and little waste.
    FOLDER.mkdir()
    os.chdir(FOLDER)
    sys.path[:] = filter(None, sys.path)  # Or a player's file could pass for a module.
    from nightcat.browser.program import Program

    program = Program(host)
    vars(sys.modules["__main__"])["program"] = program  # For tests, benchmarks and the console.
    return program.handle
