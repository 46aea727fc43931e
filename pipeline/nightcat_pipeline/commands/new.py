"""`nightcat-assets new`: write out a random maze, to edit and bake."""

import json
import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from nightcat.cli.options import SizeType, seed_option
from nightcat.games.registry import MODES
from nightcat.sim.mode import Size
from nightcat_maze import crypts, generator
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_maze.names import display_name
from nightcat_maze.problems import as_argument, printable
from nightcat_pipeline.level_files import write_level

_FRESH_SEEDS = 1_000_000  # few enough digits to tell to a friend
_TUNABLE: dict[str, tuple[Callable[..., Level], tuple[str, ...]]] = {
    "night-cat": (generator.random_level, ("loops", "fish", "chasers")),
    "nine-lives": (generator.random_level, ("loops", "fish", "chasers")),
    "ghost-maze": (crypts.random_crypt, ("loops",)),
}
"""The generators that take more than a seed and a size, and the options that each takes."""


@click.command("new")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--mode",
    type=click.Choice(list(MODES)),
    default=DEFAULT_MODE,
    show_default=True,
    help="The game.",
)
@seed_option
@click.option(
    "--size",
    type=SizeType(),
    metavar="WxH",
    help="In cells, the outer wall included.  [default: the game's usual size]",
)
@click.option(
    "--loops",
    type=click.FloatRange(0, 1),
    help="0 leaves one way between any two cells; 1 leaves no dead end.  "
    f"[default: {generator.LOOPS}, or {crypts.LOOPS} for ghost-maze]",
)
@click.option("--fish", type=int, metavar="N", help="How many fish.  [default: 8, if they fit]")
@click.option(
    "--chasers", type=click.IntRange(min=1), metavar="N", help="How many cats.  [default: 1]"
)
@click.option("--name", default="", help="The name that players see.  [default: Maze SEED]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(
    file: Path | None,
    mode: str,
    seed: int | None,
    size: Size | None,
    name: str,
    as_json: bool,
    **tuning: float | None,
) -> None:
    """Write a random maze to a level file, to edit and bake.

    FILE is maze-SEED.toml unless given, and is never overwritten. One that ends in .tmx or .tmj
    is a map for the Tiled editor. The same --mode, --seed and --size give the same maze as
    `nightcat play --random`.
    """
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    path = _level_path(file or Path(f"maze-{seed}"))
    level = _generate(mode, seed, size, {key: n for key, n in tuning.items() if n is not None})
    level = replace(level, name=display_name(name) or level.name)
    _, *pictures = write_level(level, path)
    if complaint := MODES[mode].too_large_to_show(level):
        click.echo(f"Warning: {complaint}", err=True)
    if as_json:
        click.echo(json.dumps({"ok": True, "path": str(path), "seed": seed}))
        return
    shown = printable(str(path))
    click.echo(f"Wrote {shown}: {level.width} x {level.height}, from seed {seed}.")
    for picture in pictures:
        click.echo(f"Wrote {printable(str(picture))}, the pictures that Tiled shows for its tiles.")
    if shown == str(path):  # A name that cannot be printed cannot be pasted.
        argument = as_argument(shown)
        if pictures:
            click.echo(f"Edit it:  tiled {argument}")
        click.echo(f"Play it:  nightcat play {argument}")
        click.echo(f"Bake it:  nightcat-assets build {argument}")


def _generate(mode: str, seed: int, size: Size | None, tuning: dict[str, float]) -> Level:
    generator.check_seed(seed)
    if not tuning:
        return MODES[mode].random_level(seed, size)
    for option in tuning:
        if mode not in _TUNABLE or option not in _TUNABLE[mode][1]:
            raise click.UsageError(f"{MODES[mode].title} has no use for --{option}. Leave it out.")
    return replace(_TUNABLE[mode][0](seed, *size or (), **tuning), mode=mode)


def _level_path(path: Path) -> Path:
    if path.is_dir():
        raise UserError(f"{printable(str(path))} is a folder. Name the file to write.")
    return path if path.suffix else path.with_suffix(".toml")
