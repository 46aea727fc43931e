"""`nightcat-assets`: each module of `commands` is one subcommand."""

import importlib
import pkgutil

import click

from nightcat.cli.running import run_cli
from nightcat_maze.errors import UserError
from nightcat_pipeline import commands

_TOOLS = {"filelock", "platformdirs", "python_calamine", "rich", "soundfile", "watchfiles"}
"""What the extra `tools` installs. A player has this command but not these."""


class _Commands(click.Group):
    """Imports only the command that is asked for, which keeps the quick ones quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        try:
            command: click.Command = importlib.import_module(
                f"{commands.__name__}.{cmd_name}"
            ).command
        except ModuleNotFoundError as error:
            package = (error.name or "").partition(".")[0]
            if package not in _TOOLS:
                raise
            raise UserError(
                f"nightcat-assets needs {package}, which is not installed. Install the game "
                "with its extra `assets`: pip install 'night-cat-maze[assets]'"
            ) from error
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="night-cat-maze")
def cli() -> None:
    """Turn levels and the style file into the models, light, sounds and icons of the game."""


def main() -> None:
    run_cli(cli)
