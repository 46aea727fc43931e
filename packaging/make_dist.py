"""`make dist`: downloads for Linux, Windows and macOS that need neither Python nor Blender."""

import contextlib
import shutil
import tempfile
from pathlib import Path

import click
import macos
import wheels
from freezing import PROJECT, freeze
from targets import TARGETS, Target

from nightcat.cli.running import run_cli
from nightcat.session.build import Build
from nightcat_maze.errors import UserError

CHECKOUT = Path(__file__).resolve().parents[1]
_SUFFIXES = {"zip": ".zip", "gztar": ".tar.gz"}
_LOG_LINES_SHOWN = 20


@click.command()
@click.argument("systems", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option("--out", type=Path, default="dist", show_default=True, metavar="DIR")
def command(systems: tuple[str, ...], out: Path) -> None:
    """Make the download for each system that is named, or for all that can be made here."""
    targets = _choose(systems)
    shipped = Build.open(CHECKOUT / "build")
    for name in shipped.manifest["files"]:
        shipped.file(name)
    out.mkdir(parents=True, exist_ok=True)
    # The freezer leaves Panda3D's wheel open, and Windows deletes no open file.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        game = wheels.build_game(CHECKOUT, Path(scratch, "game"))
        for target in targets:
            path = _make(target, game, Path(scratch, target.name), out)
            click.echo(f"Wrote {path} ({path.stat().st_size / 1e6:.0f} MB).")


def _choose(systems: tuple[str, ...]) -> list[Target]:
    targets = []
    for name in dict.fromkeys(systems or TARGETS):
        why_not = "it cannot start unsigned, and there is no `codesign` here. Make it on a Mac."
        if not TARGETS[name].signed or macos.can_sign():
            targets.append(TARGETS[name])
        elif systems:
            raise UserError(f"Cannot make {name}: {why_not}")
        else:
            click.echo(f"Leaving out {name}: {why_not}", err=True)
    return targets


def _make(target: Target, game: Path, scratch: Path, out: Path) -> Path:
    version = game.name.split("-")[1]
    needed = wheels.download(game, target, scratch / "wheels")
    log = scratch / "log.txt"
    try:
        # The freezer lists every optional module that it did not find.
        with (
            log.open("w", encoding="utf-8") as file,
            contextlib.redirect_stdout(file),
            contextlib.redirect_stderr(file),
        ):
            archive = freeze(target, needed, version, scratch)
    except SystemExit as stop:
        ending = log.read_text(encoding="utf-8").splitlines()[-_LOG_LINES_SHOWN:]
        complaint = f"bdist_apps failed for {target.name}: {stop}"
        raise UserError("\n".join([complaint, *ending])) from stop
    name = f"{PROJECT}-{version}-{target.name}{_SUFFIXES[target.archive]}"
    return Path(shutil.move(archive, out / name))


if __name__ == "__main__":
    run_cli(command)
