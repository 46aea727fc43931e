"""Runs a module of `support` in a process of its own, as one that imports Blender must be."""

import json
import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]


def results_of(module, folder):
    """What it leaves in that folder as `results.json`."""
    paths = os.pathsep.join(filter(None, [str(TESTS), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", f"support.{module}", folder]
    child = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True)
    assert child.returncode == 0, child.stderr.decode(errors="replace")[-3000:]
    return json.loads((folder / "results.json").read_text())
