"""`nightcat-assets doctor`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from nightcat_pipeline import options
from nightcat_pipeline.checkup import State, checks

_COLOURS = {State.OK: "green", State.WARNING: "yellow", State.FAILED: "red"}


@click.command("doctor")
@options.cache
@options.as_json
@click.pass_context
def command(context: click.Context, cache: Path, as_json: bool) -> None:
    """Check what building and playing need, and say how to fix it."""
    done = []
    for check in checks(cache):
        done.append(check)
        if not as_json:
            state = click.style(f"{check.state:<8}", fg=_COLOURS[check.state])
            click.echo(f"{state} {check.name:<17} {check.message}")
    can_build = all(check.state is not State.FAILED for check in done)
    if as_json:
        click.echo(json.dumps({"ok": can_build, "checks": [asdict(check) for check in done]}))
    context.exit(0 if can_build else 1)
