"""`nightcat replay`."""

import json
from pathlib import Path

import click

from nightcat.cli.drawing import given_window, window_options
from nightcat.desktop.disk_store import read_replay
from nightcat.desktop.folders import user_folders
from nightcat.games.registry import library
from nightcat.session.replay.file import ReplayError
from nightcat.session.replay.model import Replay
from nightcat.session.run_config import of_replay
from nightcat.sim.core import TICKS_PER_SECOND, digest_of
from nightcat_maze.problems import printable


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--verify", is_flag=True, help="Run it again with no window, and compare the end.")
@window_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(
    file: Path,
    verify: bool,
    window: tuple[int, int],
    quality: str | None,
    assets: Path | None,
    as_json: bool,
) -> None:
    """Watch a recorded run. `nightcat records` lists yours."""
    replay = read_replay(file)
    if verify:
        _verify(replay, file)
    else:
        from nightcat.desktop.windowed import play  # Here, so that --verify need not load Panda3D.

        replay = library(user_folders().levels).with_art(replay)
        play(of_replay(replay, file), given_window(window), quality, assets, replay=replay)
    # As `simulate` gives it for the same one run.
    digest, seconds = digest_of([replay.digest]), replay.ticks / TICKS_PER_SECOND
    if as_json:
        facts = {"mode": replay.setup.level.mode, "outcome": replay.outcome, "ticks": replay.ticks}
        click.echo(json.dumps({"ok": True, "digest": digest, **facts}))
    elif verify:
        name, ending = printable(replay.setup.level.name), replay.outcome or "given up"
        click.echo(f"Verified: {name}, {replay.setup.difficulty}, {ending} after {seconds:.2f} s.")
        click.echo(f"Digest: {digest}")


def _verify(replay: Replay, file: Path) -> None:
    if not replay.matches(replay.rerun()):
        raise ReplayError(
            f"{printable(str(file))} does not verify: its commands do not lead to its ending. "
            f"Either it was altered, or the rules have changed since version "
            f"{printable(replay.version[:40])} recorded it. Leave out --verify to watch it anyway."
        )
