"""The `nightcat` command."""

import sys
from importlib import import_module

import click

from nightcat.cli.running import run_cli

CRASHED = 70
COMMANDS = ("bench", "install", "levels", "play", "records", "replay", "screenshot", "simulate")
"""Each is a module of this package that offers a click command called `command`."""


class LazyGroup(click.Group):
    """Imports only the command that is asked for, so `simulate` never loads Panda3D."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None


def _load(name: str) -> click.Command:
    command: click.Command = import_module(f"nightcat.cli.{name}").command
    return command


@click.group("nightcat", cls=LazyGroup, invoke_without_command=True)
@click.version_option(package_name="night-cat-maze")
@click.pass_context
def cli(context: click.Context) -> None:
    """Night Cat Maze. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        play = _load("play")
        with play.make_context("play", [], parent=context) as inner:
            play.invoke(inner)


def main() -> None:
    try:
        run_cli(cli)
    except Exception as bug:
        from nightcat.desktop import (
            crashes,  # Here, as few launches need them.
            folders,
        )

        if (log := crashes.log_crash(folders.user_folders().logs, bug)) is None:
            raise
        click.echo(f"Night Cat Maze crashed, which is a bug: {bug!r}", err=True)
        click.echo(
            f"The details are in {log}. Please include that file if you report it.", err=True
        )
        sys.exit(CRASHED)
