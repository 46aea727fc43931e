import json
import subprocess
import sys

import pytest


@pytest.mark.gl
def test_bench_reports_a_large_maze_in_few_draw_calls():
    options = "--random --size 101x101 --window 320x180 --msaa 0 --seconds 2 --frames 2 --json"
    command = [sys.executable, "-m", "nightcat", "bench", *options.split()]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["ok"] is True
    assert 0 < report["python_ms"] < report["cpu_ms"]
    assert 20 < report["draw_calls"] <= 100
