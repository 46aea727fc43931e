import json
from dataclasses import replace

import click
import pytest
from click.testing import CliRunner

from nightcat.cli.options import choose
from nightcat.cli.simulate import command
from nightcat.games.registry import MODES


def simulate(*arguments):
    return CliRunner().invoke(command, ["--bot", "idle", *arguments])


def report(*arguments):
    return json.loads(simulate("--json", *arguments).stdout)


def test_runs_count_up_from_the_seed():
    both, first, second = report("--runs", "2"), report(), report("--seed", "2")
    assert (both["runs"], both["wins"], both["hurts"]) == (2, 0, 6)
    assert both["ticks"] == first["ticks"] + second["ticks"]
    assert both["median_seconds"] == pytest.approx(both["ticks"] / 120, abs=0.001)
    assert len({both["digest"], first["digest"], second["digest"]}) == 3
    assert report() == first


def test_a_level_file_is_played_and_summed_up(tmp_path):
    path = tmp_path / "stroll.txt"
    path.write_text("SFG........C\n")
    assert (
        "The greedy bot won 2 of 2 (100%)."
        in simulate(str(path), "--bot=greedy", "--runs=2").stdout
    )


def test_each_random_run_has_its_own_maze():
    config = choose(random=True, size=(11, 9))
    first, second = config.with_seed(1).level, config.with_seed(2).level
    assert first.rows != second.rows
    assert (second.width, second.height) == (11, 9)
    alone = [report("--random", "--size=11x9", f"--seed={seed}")["ticks"] for seed in (1, 2)]
    assert report("--random", "--size=11x9", "--runs=2")["ticks"] == sum(alone)


def test_a_choice_remembers_what_was_asked_for():
    plain, seeded = choose(), choose(random=True, seed=1)
    assert (plain.seed_given, plain.random, plain.path.name) == (False, False, "night-cat.toml")
    assert (seeded.seed_given, seeded.random, seeded.path) == (True, True, None)
    assert plain.with_seed(9) == replace(plain.setup, seed=9)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["night-cat", "--random"], "not both"),
        (["--size", "9x9"], "use it with --random"),
        (["--random", "--size", "big"], "such as 21x15"),
        (["--players", "2"], "for one player"),
        (["--ai", "1"], "has no AI players"),
        (["--runs", "0"], "--runs"),
        (["--seed", "-1"], "--seed"),
    ],
)
def test_options_that_make_no_sense_are_refused(arguments, message):
    result = simulate(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": "night-cat", "mode": "other"}, "is for night-cat, not other"),
        ({"players": 4}, "from 1 to 3"),
        ({"players": 2, "ai": 3}, "from 0 to 2"),
    ],
)
def test_refusals_follow_what_a_mode_declares(monkeypatch, options, message):
    crowded = replace(MODES["night-cat"], most_players=3, has_ai_players=True)
    monkeypatch.setitem(MODES, "night-cat", crowded)
    with pytest.raises(click.UsageError, match=message):
        choose(**options)


def test_a_stopped_run_says_whether_the_route_could_have_been_walked_in_time(tmp_path, monkeypatch):
    monkeypatch.setattr("nightcat.sim.trials.TIME_LIMIT_SECONDS", 60)
    path = tmp_path / "hall.toml"
    level = 'mode = "maze-escape"\ngrid = "S{}G"\n[rules]\nsolo_holes = 0\ncarrot_count = 0'
    path.write_text(level.format("." * 103))
    assert "Walking the route takes about 52 s." in simulate(str(path)).stdout
    slow = simulate(str(path), "--ai", "1", "--difficulty", "easy").stdout
    assert "too long for a bot run: walking it takes about 1 min 5 s." in slow
