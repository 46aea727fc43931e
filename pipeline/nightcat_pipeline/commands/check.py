"""`nightcat-assets check`: is this level valid, and how long is the way through it?"""

import json

import click

from nightcat.levels import open_level
from nightcat_maze.files import LevelFile
from nightcat_maze.placement import chaser_starts
from nightcat_maze.problems import LevelError
from nightcat_maze.routes import MOST_FISH_FOR_EXACT_TOUR, Tour, shortest_tour

_FACTS = ("width", "height", "start", "gate", "fish", "chasers", "route_steps", "route_exact")


@click.command("check")
@click.argument("level")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(level: str, as_json: bool) -> None:
    """Validate a level, without Blender.

    LEVEL is a shipped level's name, or a .toml, .txt, .csv or .tsv file.
    """
    try:
        file = open_level(level)
    except LevelError as error:
        if as_json:
            errors = [problem.as_json() for problem in error.problems]
            report = {"ok": False, **dict.fromkeys(_FACTS), "errors": errors, "warnings": []}
            click.echo(json.dumps(report | {"error": str(error)}))
        raise
    tour = shortest_tour(file.level)
    if as_json:
        click.echo(json.dumps(_report(file, tour)))
        return
    for warning in file.warnings:
        click.echo(warning.describe(str(file.path), "warning"), err=True)
    click.echo(_summary(file, tour))


def _report(file: LevelFile, tour: Tour) -> dict[str, object]:
    level = file.level
    return {
        "ok": True,
        "width": level.width,
        "height": level.height,
        "start": level.start,
        "gate": level.gate,
        "fish": level.fish,
        "chasers": chaser_starts(level),
        "route_steps": tour.steps,
        "route_exact": tour.exact,
        "errors": [],
        "warnings": [warning.as_json() for warning in file.warnings],
    }


def _summary(file: LevelFile, tour: Tour) -> str:
    level = file.level
    chasers = len(level.chasers) or f"no C, so one starts at {chaser_starts(level)[0]}"
    estimate = "" if tour.exact else f" (an estimate: over {MOST_FISH_FOR_EXACT_TOUR} fish)"
    facts = {
        "Size": f"{level.width} x {level.height}",
        "Start": level.start,
        "Gate": level.gate,
        "Fish": len(level.fish) or "none, so the gate starts open",
        "Chasers": chasers,
        "Candles": len(level.candles),
        "Route": f"{tour.steps} steps{estimate}",
    }
    lines = (f"  {label:<8} {value}" for label, value in facts.items())
    return "\n".join([f"{level.name} is a valid {level.mode} level.", *lines])
