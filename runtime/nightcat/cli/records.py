"""`nightcat records`."""

import json

import click

from nightcat.desktop.folders import user_folders
from nightcat.session.saved.bests import Best
from nightcat.session.saved.records import Records
from nightcat_maze.problems import printable


@click.command("records")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(as_json: bool) -> None:
    """List your best times and latest runs, with their replay files."""
    records = Records(user_folders().data, lambda trouble: click.echo(trouble, err=True))
    recent = list(map(str, records.recent()))
    if as_json:
        bests = [
            {
                **b.fields,
                "seconds": b.seconds,
                "medal": b.medal,
                "replay": str(records.replay_path(b)),
            }
            for b in records.bests()
        ]
        click.echo(json.dumps({"ok": True, "bests": bests, "recent": recent}))
        return
    click.echo("Best times:" if records.bests() else "No best times yet. Win a run to set one.")
    for best in records.bests():
        click.echo(
            f"  {printable(_describe(best))}\n    {printable(str(records.replay_path(best)))}"
        )
    if recent:
        click.echo("\n  ".join(["Latest runs, newest first:", *map(printable, recent)]))


def _describe(best: Best) -> str:
    fields = best.fields
    words = [f"{fields.get('level')} ({fields.get('mode')})", str(fields.get("difficulty"))]
    if fields.get("players") != 1:
        words.append(f"{fields.get('players')} players ({fields.get('ai')} AI)")
    return f"{', '.join(words)}: {best.seconds:.2f} s, {best.medal or 'no medal'}"
