"""`nightcat records`."""

import json

import click

from nightcat.desktop.disk_store import DiskStore
from nightcat.desktop.folders import user_folders
from nightcat.games.registry import MODES
from nightcat.session.saved.records import Best, Records, replay_name
from nightcat_maze.problems import printable


@click.command("records")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(as_json: bool) -> None:
    """List your best times and latest runs, with their replay files."""
    store = DiskStore(user_folders())
    records = Records(store, MODES, lambda trouble: click.echo(trouble, err=True))
    bests = [(best, store.locate(replay_name(best))) for best in records.bests()]
    recent = list(map(store.locate, records.recent()))
    if as_json:
        rows = [{**b.fields, "seconds": b.seconds, "medal": b.medal, "replay": r} for b, r in bests]
        click.echo(json.dumps({"ok": True, "bests": rows, "recent": recent}))
        return
    click.echo("Best times:" if bests else "No best times yet. Win a run to set one.")
    for best, replay in bests:
        click.echo(f"  {printable(_describe(best))}\n    {printable(replay)}")
    if recent:
        click.echo("\n  ".join(["Latest runs, newest first:", *map(printable, recent)]))


def _describe(best: Best) -> str:
    fields = best.fields
    words = [f"{fields.get('level')} ({fields.get('mode')})", str(fields.get("difficulty"))]
    if fields.get("players") != 1:
        words.append(f"{fields.get('players')} players ({fields.get('ai')} AI)")
    return f"{', '.join(words)}: {best.seconds:.2f} s, {best.medal or 'no medal'}"
