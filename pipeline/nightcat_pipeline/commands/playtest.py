"""`nightcat-assets playtest`: is this level fair, and where does it hurt?"""

import json
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from nightcat.cli.options import (
    ai_option,
    choose,
    difficulty_option,
    mode_option,
    players_option,
    runs_option,
    seed_option,
)
from nightcat.cli.outputs import PNG, Output, as_png
from nightcat.sim.trials import TIME_LIMIT_SECONDS
from nightcat_maze.errors import UserError
from nightcat_maze.files import slug_of
from nightcat_maze.problems import printable
from nightcat_pipeline.playtest.findings import Findings, playtest
from nightcat_pipeline.playtest.poster import draw_poster
from nightcat_pipeline.theme_check import open_with_themes


@click.command("playtest")
@click.argument("level")
@runs_option(default=50)
@mode_option
@seed_option
@players_option
@ai_option
@difficulty_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.png",
    help="Where the map goes. [default: LEVEL-playtest.png, in this folder]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(
    level: str,
    runs: int,
    mode: str | None,
    seed: int | None,
    players: int | None,
    ai: int,
    difficulty: str,
    out: Path | None,
    as_json: bool,
) -> None:
    """Let every bot play a level, and draw a map of where they were hurt.

    LEVEL is a shipped level's name or a file. Needs no Blender.
    """
    config = choose(level, mode=mode, seed=seed, players=players, ai=ai, difficulty=difficulty)
    if config.path:
        open_with_themes(level, mode)
    out = out or Path(f"{slug_of(level)}-playtest.png")
    if out.suffix.lower() != ".png":
        raise click.BadParameter("The map is a PNG, so end its name in .png.", param_hint="--out")
    if not out.parent.is_dir():
        raise UserError(f"There is no folder {out.parent}. Make it, or choose another --out.")
    output = Output(out, PNG, [config.path])

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Bots are playing", total=runs * len(config.mode.bots))
        findings = playtest(config.setup, runs, lambda: progress.advance(task))
    output.write(as_png(draw_poster(findings)))

    if as_json:
        click.echo(json.dumps({"ok": True, **findings.as_json(), "map": str(out)}))
    else:
        click.echo("\n".join([*_summary(findings), f"Map: {printable(str(out))}"]))


def _summary(findings: Findings) -> list[str]:
    lines = [
        f"{findings.setup.level.name}: {findings.conditions}",
        "",
        f"  {'Bot':<9}{'Wins':>6}{'Median run':>13}{'Median win':>13}{'Hurts a run':>14}",
    ]
    for bot, tally in findings.tallies.items():
        win = f"{tally.median_win_seconds:.1f} s" if tally.wins else "-"
        line = f"  {bot:<9}{tally.win_rate:>6.0%}{tally.median_seconds:>11.1f} s{win:>13}"
        line += f"{len(tally.hurts) / findings.runs:>14.2f}"
        if tally.timeouts:
            line += f"  ({tally.timeouts} stopped after {TIME_LIMIT_SECONDS // 60} minutes)"
        lines.append(line)
    lines += ["", f"Shortest route: {findings.route_summary}"]
    if spots := findings.hot_spots:
        lines.append("Most hurts: " + ", ".join(f"{count} at {cell}" for cell, count in spots))
    return lines + findings.advice
