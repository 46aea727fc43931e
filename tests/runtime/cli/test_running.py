import json

import click
import pytest

from nightcat.cli.running import run_cli
from nightcat_maze.errors import UserError
from nightcat_maze.problems import LevelError, Problem


def command_that(failure=None, prints=""):
    @click.command()
    @click.option("--json", is_flag=True)
    def command(json):
        click.echo(prints, nl=False)
        if failure:
            raise failure

    return command


def status_of(command, *arguments):
    with pytest.raises(SystemExit) as stop:
        run_cli(command, arguments)
    return stop.value.code


FAILURES = [
    (UserError("No such thing."), 1, "No such thing."),
    (PermissionError(13, "Permission denied", "maze.toml"), 1, "maze.toml"),
    (click.UsageError("Not both."), 2, "Not both."),
    (KeyboardInterrupt(), 130, "Interrupted."),
]


@pytest.mark.parametrize(("failure", "status", "message"), FAILURES)
def test_a_failure_is_a_message_and_a_status(capsys, failure, status, message):
    assert status_of(command_that(failure)) == status
    out, err = capsys.readouterr()
    assert out == ""
    assert message in err


@pytest.mark.parametrize(("failure", "status", "message"), FAILURES)
def test_with_json_a_failure_is_one_object(capsys, failure, status, message):
    assert status_of(command_that(failure), "--json") == status
    report = json.loads(capsys.readouterr().out)
    assert report["ok"] is False
    assert message in report["error"]


def test_an_unknown_option_is_json_too(capsys):
    assert status_of(command_that(), "--nonsense", "--json") == 2
    assert "--nonsense" in json.loads(capsys.readouterr().out)["error"]


def test_a_levels_problems_keep_their_places(capsys):
    status_of(command_that(LevelError("a.toml", [Problem(3, 4, "Two starts.")])), "--json")
    errors = json.loads(capsys.readouterr().out)["errors"]
    assert errors == [{"line": 3, "column": 4, "message": "Two starts."}]


@pytest.mark.parametrize(
    ("failure", "status"), [(None, 0), (UserError("Bad."), 1), (click.exceptions.Exit(1), 1)]
)
def test_a_commands_own_object_is_the_only_one(capsys, failure, status):
    assert status_of(command_that(failure, prints='{"mine": 1}'), "--json") == status
    assert json.loads(capsys.readouterr().out) == {"mine": 1}


def test_a_bug_keeps_its_traceback_and_still_gives_json(capsys):
    with pytest.raises(KeyError):
        run_cli(command_that(KeyError("oops")), ["--json"])
    assert json.loads(capsys.readouterr().out)["ok"] is False
