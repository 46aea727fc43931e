"""`make bench`."""

import compileall
import json
import tempfile
from dataclasses import asdict
from pathlib import Path

import click

from benchmarks import bakes, frames, starting, watching, web
from benchmarks.measuring import TOP

SOURCES = ("maze", "runtime/nightcat", "blend", "pipeline", "benchmarks")

GROUPS = {
    "bake": bakes.against_stock,
    "edit": bakes.one_wall_edit,
    "idle": bakes.nothing_to_do,
    "area": bakes.ten_times_the_area,
    "watch": watching.save_to_frame,
    "frame": frames.against_stock,
    "large": frames.large_maze,
    "python": frames.python_share,
    "launch": starting.launch,
    "load": starting.loading,
    "simulation": frames.simulation,
    "web-bytes": web.bytes_before_play,
    "web-start": web.time_to_title,
    "web-frame": web.script_time,
    "web-memory": web.memory,
}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def main(groups: tuple[str, ...], as_json: bool) -> None:
    """Measure the named GROUPS, or all. Leave the machine idle meanwhile."""
    for folder in SOURCES:  # With PYTHONDONTWRITEBYTECODE, each turn would time Python's compiler.
        compileall.compile_dir(TOP / folder, quiet=1)
    figures = []
    with tempfile.TemporaryDirectory() as scratch:
        for group in groups or GROUPS:
            for figure in GROUPS[group](Path(scratch)):
                figures.append({**asdict(figure), "met": figure.met})
                target = f"{'>=' if figure.at_least else '<='} {figure.target:g}"
                click.echo(
                    f"{'met' if figure.met else 'MISSED':6} {figure.what}: {figure.value:.3g}"
                    f"{figure.unit} (target {target}). {figure.detail}",
                    err=as_json,
                )
    if as_json:
        click.echo(json.dumps({"figures": figures}))


main()
