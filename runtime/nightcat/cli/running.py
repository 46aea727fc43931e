"""Runs a command line: one way to report failure, and one set of exit statuses."""

import contextlib
import io
import json
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from nightcat_maze.errors import UserError
from nightcat_maze.problems import LevelError, Problem

FAILED = 1
INTERRUPTED = 130


def run_cli(group: click.Command, arguments: Sequence[str] | None = None) -> NoReturn:
    """Exits 0, 1 (bad input), 2 (usage) or 130 (Ctrl-C).

    With `--json`, standard output gets exactly one object: the command's own or, if it failed
    before printing one, `ok` (false), `error` and `errors` (each `line`, `column`, `message`).
    """
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A level's name may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = (
            _run_for_json(group, arguments) if "--json" in arguments else _run(group, arguments)[0]
        )
        if sys.stdout:  # A packaged game on Windows has none.
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left. Python would flush again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = FAILED
    sys.exit(status)


def _run_for_json(group: click.Command, arguments: Sequence[str]) -> int:
    printed = io.StringIO()
    failure: BaseException | None = None
    try:
        with contextlib.redirect_stdout(printed):
            status, failure = _run(group, arguments)
    except Exception as bug:
        failure = bug
        raise
    finally:
        report = printed.getvalue()
        if failure is not None and not report:
            report = json.dumps(_describe(failure)) + "\n"
        click.echo(report, nl=False)
    return status


def _run(group: click.Command, arguments: Sequence[str]) -> tuple[int, BaseException | None]:
    try:
        status = group.main(list(arguments), standalone_mode=False)
    except click.ClickException as error:
        error.show()
        return error.exit_code, error
    except (click.Abort, KeyboardInterrupt):
        click.echo("Interrupted.", err=True)
        return INTERRUPTED, UserError("Interrupted.")
    except (UserError, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        return FAILED, error
    return status if isinstance(status, int) else 0, None


def _describe(failure: BaseException) -> dict[str, object]:
    text = failure.format_message() if isinstance(failure, click.ClickException) else str(failure)
    problems = failure.problems if isinstance(failure, LevelError) else [Problem(0, 0, text)]
    return {"ok": False, "error": text, "errors": [problem.as_json() for problem in problems]}
