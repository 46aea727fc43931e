"""`nightcat-assets verify`."""

import json
from pathlib import Path

import click
from rich.filesize import decimal

from nightcat_pipeline import options
from nightcat_pipeline.engine.plan import QUALITIES, level_source
from nightcat_pipeline.engine.verify import Expected, verify


@click.command("verify")
@click.argument("levels", nargs=-1, metavar="[LEVEL]...")
@click.option("--out", type=options.PATH, metavar="DIR", default="build", show_default=True)
@options.style
@options.overrides
@click.option("--quality", type=click.Choice(QUALITIES), help="Require levels at this quality.")
@click.option(
    "--strict",
    is_flag=True,
    help="Require just what `build` would write, given these same options.",
)
@options.as_json
@click.pass_context
def command(
    context: click.Context,
    levels: tuple[str, ...],
    out: Path,
    style: Path | None,
    overrides: Path | None,
    quality: str | None,
    strict: bool,
    as_json: bool,
) -> None:
    """Check that a build is whole, current and within budget.

    It needs no Blender. Options that are not given are taken to be those that the build was made
    with. Name a LEVEL to require that it has been built from the file as it is now.
    """
    found = verify(
        out, Expected(tuple(map(level_source, levels)), style, overrides, quality, strict)
    )
    if as_json:
        report = {"errors": _entries(found.errors), "warnings": _entries(found.warnings)}
        click.echo(json.dumps({"ok": not found.errors, **report}))
    else:
        for warning in found.warnings:
            click.echo(f"Warning: {warning}", err=True)
        for error in found.errors:
            click.echo(error, err=True)
        if found.errors:
            click.echo(f"{out} is not current. Run `nightcat-assets build`.", err=True)
        else:
            click.echo(f"{out} is current: {found.files} files, {decimal(found.size)}.")
    context.exit(1 if found.errors else 0)


def _entries(messages: list[str]) -> list[dict[str, object]]:
    """In the form that every command gives its errors."""
    return [{"line": None, "column": None, "message": message} for message in messages]
