"""Runs the installed commands as a user's script would, and reads the fixtures."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")
TOP = Path(__file__).parents[2]
PATIENCE_SECONDS = 600
"""Only ever used up by a failure."""


def read_json(path):
    """`path` is inside the fixtures, unless it is absolute."""
    return json.loads((FIXTURES / path).read_bytes())


def command_line(program, *arguments):
    return [shutil.which(program, path=sysconfig.get_path("scripts")), *map(str, arguments)]


def run(*words):
    return subprocess.run(
        command_line(*words),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE_SECONDS,
    )


def report(*words):
    """The JSON object of a command that must succeed."""
    done = run(*words, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def keys_of(value, path=""):
    """Each value's place and type, such as `errors[].line: int`."""
    keys = {f"{path}: {type(value).__name__}"} if path else set()
    if isinstance(value, dict):
        return keys.union(*(keys_of(v, f"{path}.{k}".lstrip(".")) for k, v in value.items()))
    if isinstance(value, list):
        return keys.union(*(keys_of(item, f"{path}[]") for item in value))
    return keys
