"""`nightcat-assets prune`."""

import json
import math
from dataclasses import asdict, replace
from pathlib import Path

import click
from rich.filesize import decimal

from nightcat_pipeline import options
from nightcat_pipeline.engine.cache import DAY, Cache
from nightcat_pipeline.engine.contracts import MEGABYTE
from nightcat_pipeline.engine.lock import sweep_scratch


@click.command("prune")
@options.cache
@click.option(
    "--days",
    type=click.FloatRange(min=0),
    metavar="N",
    default=30,
    show_default=True,
    help="Remove what has not been used for this long; 0 removes everything.",
)
@click.option(
    "--megabytes",
    type=click.FloatRange(min=0),
    metavar="N",
    help="Also remove the least recently used, until the rest fit in this.",
)
@options.as_json
def command(cache: Path, days: float, megabytes: float | None, as_json: bool) -> None:
    """Remove old results, and what killed builds left, from the cache. Safe while builds run."""
    store = Cache(cache)
    pruned = store.prune(days * DAY, math.inf if megabytes is None else megabytes * MEGABYTE)
    pruned = replace(pruned, freed_bytes=pruned.freed_bytes + sweep_scratch(store.scratch))
    if as_json:
        click.echo(json.dumps({"ok": True, **asdict(pruned)}))
    else:
        click.echo(
            f"Removed {pruned.removed} results ({decimal(pruned.freed_bytes)}); "
            f"{store.folder} keeps {pruned.kept} ({decimal(pruned.kept_bytes)})."
        )
