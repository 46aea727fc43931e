"""Every command, flag, JSON key and make target of the release. More may be added."""

import json
import subprocess
import sys
import time

import click
import pytest

from released import internals
from released.programs import (
    PATIENCE_SECONDS,
    TOP,
    command_line,
    keys_of,
    read_json,
    report,
    run,
)

COMMANDS = read_json("expected/commands.json")
REPORTS = read_json("expected/json-keys.json")
MAKE_TARGETS = {
    "help": "Makefile",
    "play": "nightcat play --marker",
    "assets": "nightcat-assets build --marker",
    "watch": "nightcat-assets watch --marker",
    "test": '-m "not long" --marker',
    "test-long": "-m long --marker",
    "test-blender-4": '-m "not long" --marker',
    "lint": "ruff check",
    "bench": "-m benchmarks --marker",
    "dist": "make_dist.py --marker",
    "pictures": "tools/pictures",
    "lock": "requirements.lock --marker",
    "clean": "rm -rf .venv",
}
"""Words of what each runs with ARGS=--marker."""


def find(name):
    program, verb = name.split()
    group = internals.PROGRAMS[program]
    command = group.get_command(click.Context(group), verb)
    assert command is not None, f"`{name}` is gone"
    return command


def parse(name, words):
    """What the command would be given, by each spelling of a flag and each argument's place."""
    command = find(name)
    given = command.make_context(name, list(words)).params
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    values = {f"argument {n}": given[p.name] for n, p in enumerate(arguments, 1)}
    for option in command.params:
        values |= dict.fromkeys([*option.opts, *option.secondary_opts], given.get(option.name))
    return json.loads(json.dumps(values, default=str))


@pytest.mark.parametrize("name", COMMANDS)
def test_what_is_left_out_has_the_same_default(name):
    released = COMMANDS[name]
    found = parse(name, released["required"])
    assert {flag: found.get(flag, "gone") for flag in released["defaults"]} == released["defaults"]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_flag_choice_and_limit_is_taken_to_mean_the_same(name):
    for flag, words, meaning in COMMANDS[name]["uses"]:
        assert parse(name, words)[flag] == meaning, words


def test_the_cache_can_be_named_by_a_variable(monkeypatch):
    monkeypatch.setenv("NIGHTCAT_CACHE", "elsewhere")
    for verb in ("build", "watch", "open", "doctor", "prune"):
        name = f"nightcat-assets {verb}"
        assert parse(name, COMMANDS[name]["required"])["--cache"] == "elsewhere"


@pytest.mark.parametrize(
    ("program", "flag"),
    [("nightcat", "--help"), ("nightcat-assets", "--help"), ("nightcat-assets", "-h")],
)
def test_a_program_lists_its_commands_and_tells_its_version(program, flag):
    verbs = {name.split()[1] for name in COMMANDS if name.split()[0] == program}
    listed = run(program, flag).stdout.partition("Commands:")[2]
    assert verbs <= {line.split()[0] for line in listed.splitlines() if line}
    assert ", version " in run(program, "--version").stdout


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(line, marks=[getattr(pytest.mark, need) for need in released["needs"]])
        for line, released in REPORTS.items()
    ],
)
def test_a_report_has_its_status_and_keys(folder, line):
    words = [word.replace("CHECKOUT", str(TOP)) for word in line.split()]
    # What the game shipped is no longer built again unasked, and an empty list shows no types.
    done = run(*words, *["--force"] * ("built[]: str" in REPORTS[line]["keys"]), "--json")
    assert done.returncode == REPORTS[line]["status"], done.stderr
    printed = json.loads(done.stdout)
    assert printed.get("ok", True) is (done.returncode == 0)
    assert set(REPORTS[line]["keys"]) - keys_of(printed) == set()


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze", "maze-escape"])
def test_check_finds_the_same_in_a_level(folder, mode):
    found = report("nightcat-assets", "check", f"levels/{mode}.toml")
    assert read_json("expected/checks.json")[mode].items() <= found.items()


def test_watch_writes_its_status_with_the_same_keys(folder):
    words = command_line("nightcat-assets", "watch", "levels/broken.toml", "--no-game")
    status, deadline = {}, time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen(words) as watching:
        try:
            while status.get("state") != "error":
                assert watching.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
                if (file := folder / ".watch/status.json").exists():
                    status = read_json(file)
        finally:
            watching.terminate()
    assert {"serial: int", "state: str", "message: str"} <= keys_of(status)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no make")
@pytest.mark.parametrize("target", MAKE_TARGETS)
def test_a_make_target_runs_the_same(target):
    # BIN is a folder with nothing in it, as make runs any line that calls make, even in a dry run.
    words = ["make", "--dry-run", target, "ARGS=--marker", "BIN=nowhere"]
    done = subprocess.run(words, cwd=TOP, capture_output=True, text=True, check=True)
    assert MAKE_TARGETS[target] in done.stdout
