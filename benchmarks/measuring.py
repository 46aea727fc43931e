"""What every benchmark shares: a child process that is timed, and a ratio held to a target."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

TOP = Path(__file__).resolve().parents[1]
KILOBYTES_A_MEGABYTE = 1024
ROUNDS = 3
QUICK_ROUNDS = 9
"""Baseline and ours take turns, so that a slow minute falls on both."""


@dataclass(frozen=True)
class Cost:
    cpu: float
    """Seconds, of the process and all that it started."""
    wall: float
    megabytes: float
    """The peak of its largest process."""
    said: dict[str, Any]
    """The JSON object on the last line that it printed."""


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    target: float
    at_least: bool
    detail: str = ""
    """The measurements behind the value."""

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


def ratio(
    what: str, ours: Sequence[float], baseline: Sequence[float], target: float, unit: str = "s"
) -> Figure:
    """Of the two medians, with the range of each side's turns."""
    detail = f"{spread(ours, unit)} against {spread(baseline, unit)}"
    return Figure(what, median(ours) / median(baseline), "x", target, False, detail)


def spread(turns: Sequence[float], unit: str) -> str:
    figures = median(turns), min(turns), max(turns)
    return "{:g} {unit} ({:g} to {:g})".format(*(float(f"{n:.3g}") for n in figures), unit=unit)


def python(*arguments: object) -> Cost:
    """Run Python in a child, on Linux."""
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        child = subprocess.Popen(command, cwd=TOP, stdout=output, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - began
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if child.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{output.read()}{errors.read()}")
        said = json.loads(["{}", *(line for line in output if line.startswith("{"))][-1])
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / KILOBYTES_A_MEGABYTE, said)


def nightcat(*arguments: object) -> Cost:
    return python("-m", "nightcat", *arguments, "--json")


def assets(*arguments: object) -> Cost:
    return python("-m", "benchmarks.unaided", *arguments, "--json")
