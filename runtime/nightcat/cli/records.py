"""`nightcat records`."""

import json
from functools import partial

import click

from nightcat.desktop.disk_store import DiskStore
from nightcat.desktop.folders import user_folders
from nightcat.games.registry import MODES
from nightcat.session.saved.document import Fields
from nightcat.session.saved.progress import Progress
from nightcat.session.saved.records import Best, Records, replay_name
from nightcat_maze.problems import printable


@click.command("records")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(as_json: bool) -> None:
    """List your stars, best times and latest runs, with their replay files."""
    store = DiskStore(user_folders())
    complain = partial(click.echo, err=True)
    records = Records(store, MODES, complain)
    levels = _campaign_levels(Progress(store, MODES, complain))
    bests = [(best, store.locate(replay_name(best))) for best in records.bests()]
    recent = list(map(store.locate, records.recent()))
    if as_json:
        rows = [{**b.fields, "seconds": b.seconds, "medal": b.medal, "replay": r} for b, r in bests]
        click.echo(json.dumps({"ok": True, "bests": rows, "recent": recent, "progress": levels}))
        return
    for mode in dict.fromkeys(each["mode"] for each in levels if each["stars"]):
        click.echo(f"Stars in {MODES[mode].title}:")
        for each in (each for each in levels if each["mode"] == mode):
            stars = ", ".join(each["stars"]) or ("none yet" if each["open"] else "locked")
            click.echo(f"  {each['level']}: {stars}")
    click.echo("Best times:" if bests else "No best times yet. Win a run to set one.")
    for best, replay in bests:
        click.echo(f"  {printable(_describe(best))}\n    {printable(replay)}")
    if recent:
        click.echo("\n  ".join(["Latest runs, newest first:", *map(printable, recent)]))


def _campaign_levels(progress: Progress) -> list[Fields]:
    return [
        {
            "mode": name,
            "level": level,
            "open": not progress.is_locked(level),
            "stars": [star for star in campaign.stars if star in progress.stars(level)],
        }
        for name, mode in MODES.items()
        if (campaign := mode.campaign)
        for level in campaign.levels
    ]


def _describe(best: Best) -> str:
    fields = best.fields
    words = [f"{fields.get('level')} ({fields.get('mode')})", str(fields.get("difficulty"))]
    if fields.get("players") != 1:
        words.append(f"{fields.get('players')} players ({fields.get('ai')} AI)")
    return f"{', '.join(words)}: {best.seconds:.2f} s, {best.medal or 'no medal'}"
