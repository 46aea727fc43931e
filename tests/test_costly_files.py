"""A file under its size limit gets an answer in bounded memory, however it is put together."""

import os
import subprocess
import sys

import pytest

from support.recorded_runs import packed

pytestmark = [
    pytest.mark.long,
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Reads the peak of memory from /proc"),
]

MEGABYTE = 2**20
MOST_KILOBYTES = 300_000
HUNG_SECONDS = 60
"""Of CPU time. It only ends a case that would take hours."""
MEASURED = f"""
import atexit, re, resource, runpy, sys
resource.setrlimit(resource.RLIMIT_CPU, ({HUNG_SECONDS}, {HUNG_SECONDS}))
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print("\\n" + peak(), file=sys.stderr))
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""
GRID = 'grid = "SG"\n'


def filled(start, piece, end="", megabytes=1):
    """As many pieces as fit. A % in the piece counts up."""
    room = megabytes * MEGABYTE - len(start) - len(end)
    if "%" not in piece:
        return start + piece * (room // len(piece.encode())) + end
    numbers = range(0x100000, 0x100000 + room // len(piece % 0x100000))
    return start + "".join(piece % number for number in numbers) + end


def answer(*command):
    done = subprocess.run(
        [sys.executable, "-c", MEASURED, *map(os.fspath, command)], capture_output=True, text=True
    )
    assert done.returncode in (0, 1)
    *lines, peak = done.stderr.splitlines()
    assert "Traceback" not in done.stderr
    assert len(lines) < 400
    assert int(peak) < MOST_KILOBYTES
    return done.stderr


TOML = {
    "one dotted key": lambda: GRID + "a." * 20_000 + "b = 1",
    "a dotted table": lambda: filled(GRID + "[", "a.", "b]"),
    "a dotted key in curly quotes": lambda: filled(GRID, "“a”.", "b = 1"),
    "many dotted keys": lambda: filled(GRID, "k%x." + "a." * 100 + "b = 1\n"),
    "many tables": lambda: filled(GRID, "[t%x.a.b]\n"),
    "a long number": lambda: filled(GRID + "[cat]\nsize = 0x", "f"),
    "a long key": lambda: filled(GRID + '"', "ab", '" = 1'),
    "open strings": lambda: filled(GRID + 'name = """', '\\"""'),
    "a long string": lambda: filled(GRID + 'name = """', "\\\\", '"""'),
    "a grid of escapes": lambda: filled('grid = "', "\\n", '"'),
    "blanks": lambda: filled(GRID, " ", "\n"),
}
GRIDS = {
    "blank lines": lambda: filled("SG", "\n", "#"),
    "one wide row": lambda: filled("S,G", ",#"),
    "an open quote": lambda: filled('S,G\n"', "a"),
    "many notes": lambda: filled("", "ab\n", "SG"),
    "spaces": lambda: filled("S,G\n#", " ", "\n"),
}
JSON = {
    "lists": lambda size: filled('{"a":[', "[],", "0]}", size),
    "objects": lambda size: filled('{"a":[', '{"a":0},', "0]}", size),
    "numbers": lambda size: filled('{"a":[', "1.5,", "0]}", size),
    "strings": lambda size: filled('{"a":[', '"ab",', "0]}", size),
    "keys": lambda size: filled("{", '"%x":0,', '"a":0}', size),
}


@pytest.mark.parametrize("case", [*TOML, *GRIDS])
def test_a_level(tmp_path, case):
    path = tmp_path / ("a.toml" if case in TOML else "a.csv")
    path.write_text((TOML | GRIDS)[case](), encoding="utf-8")
    answer("nightcat_pipeline", "check", path)


@pytest.mark.parametrize("case", TOML)
def test_a_style(tmp_path, case):
    (tmp_path / "a.toml").write_text(TOML[case](), encoding="utf-8")
    answer("nightcat_pipeline", "build", "--style", tmp_path / "a.toml", "--out", tmp_path / "out")


@pytest.mark.parametrize("case", JSON)
def test_saved_data_a_manifest_and_a_replay(tmp_path, home, case):
    home.mkdir()
    (home / "records.json").write_text(JSON[case](16))
    answer("nightcat", "records")
    (tmp_path / "manifest.json").write_text(JSON[case](16))
    answer("nightcat_pipeline", "verify", "--out", tmp_path)
    # Keys that differ pack less well, and the file itself is limited to 4 MB.
    text = JSON[case](16 if case == "keys" else 32)
    (tmp_path / "a.replay").write_bytes(packed(text.encode(), 1))
    answer("nightcat", "replay", "--verify", tmp_path / "a.replay")


def repeated(piece, count):
    """A % in the piece counts up."""
    return ",".join(piece % n for n in range(count)) if "%" in piece else ",".join([piece] * count)


def sampled(changes, events=""):
    return f'"samples":[[0,{{{changes}}},[{events}]]]'


REPLAY_PARTS = {
    "commands": lambda: f'"commands":[{repeated("[1,0,0]", 880_000)}]',
    "a trail": lambda: f'"trail":[{repeated("[1.5,1.5]", 1_100_000)}]',
    "samples": lambda: f'"samples":[{repeated("[%d,{},[]]", 400_000)}]',
    "events": lambda: sampled("", repeated("[1.5,1.5,1.5,1.5]", 720_000)),
    "objects": lambda: sampled(repeated('"%x":{}', 370_000)),
    "cats": lambda: sampled(
        '"0":{"cats":["list",' + repeated('["object","Cat","%d"]', 520_000) + "]}"
    ),
    "a value": lambda: sampled('"0":{"hearts":["list",' + repeated("1.5", 4_000_000) + "]}"),
}
"""Each nearly as much as the parser lets through."""


@pytest.mark.parametrize("case", REPLAY_PARTS)
def test_a_replay_that_is_sound_but_for_one_vast_part(tmp_path, case):
    text = (
        '{"version":"","level":"grid = \'S.G\'","generated":false,"seed":1,"setup":{},"rules":{},'
        '"ticks":0,"outcome":null,"digest":"","commands":[],"trail":[[0,0]],'
        f"{sampled('')},{REPLAY_PARTS[case]()}}}"
    )
    (tmp_path / "a.replay").write_bytes(packed(text.encode(), 1))
    said = answer("nightcat", "replay", "--verify", tmp_path / "a.replay")
    assert "cannot be right" in said or "does not verify" in said
