"""`nightcat-assets check`: is this level valid, and how long is the way through it?"""

import json
from collections import Counter
from dataclasses import asdict, replace

import click

from nightcat.cli.options import mode_option
from nightcat.games.registry import MODES
from nightcat.ui.words import counted
from nightcat_maze.files import LevelFile
from nightcat_maze.level import CHASER, FISH, GATE, LANDMARK, START, Level
from nightcat_maze.modes import roles_of
from nightcat_maze.placement import known_chasers
from nightcat_maze.problems import LevelError, Problem, printable
from nightcat_maze.routes import MOST_FISH_FOR_EXACT_TOUR, Tour, shortest_tour
from nightcat_maze.scenery.themes import theme_name
from nightcat_maze.stealth import Thing, cats_of, cells_with, prompts_of
from nightcat_pipeline.theme_check import open_with_themes

_FACTS = (
    *("width", "height", "start", "gate", "fish", "chasers", "route_steps", "route_exact"),
    *("theme", "idea", "order", "legend"),
)


@click.command("check")
@click.argument("level")
@mode_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(level: str, mode: str | None, as_json: bool) -> None:
    """Validate a level and its themes, without Blender.

    LEVEL is a shipped level's name, a .toml, .txt, .csv or .tsv file, or a Tiled map.
    """
    try:
        file = open_with_themes(level, mode)
    except LevelError as error:
        if as_json:
            errors = [problem.as_json() for problem in error.problems]
            report = {"ok": False, **dict.fromkeys(_FACTS), "errors": errors, "warnings": []}
            click.echo(json.dumps(report | {"error": str(error)}))
        raise
    if complaint := MODES[file.level.mode].too_large_to_show(file.level):
        file = replace(file, warnings=(Problem(0, 0, complaint), *file.warnings))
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
        "chasers": known_chasers(level),
        "route_steps": tour.steps,
        "route_exact": tour.exact,
        "theme": theme_name(level),
        "idea": level.idea,
        "order": level.order,
        "legend": {
            character: {**asdict(entry), "cells": level.cells_of(character)}
            for character, entry in level.legend.items()
        },
        **(_stealth_report(level) if roles_of(level).stealthy else {}),
        "errors": [],
        "warnings": [warning.as_json() for warning in file.warnings],
    }


def _stealth_report(level: Level) -> dict[str, object]:
    return {
        "cats": [cat._asdict() for cat in cats_of(level)],
        "things": {thing: cells_with(level, thing) for thing in Thing},
        "prompts": [{"cell": cell, "text": text} for cell, text in prompts_of(level)],
    }


def _stealth_facts(level: Level) -> dict[str, str]:
    cats = cats_of(level)
    kinds = Counter(cat.kind for cat in cats)
    named = ", ".join(counted(count, kind.noun) for kind, count in kinds.items())
    walkers = sum(bool(cat.patrol) for cat in cats)
    things = {thing: len(cells_with(level, thing)) for thing in Thing}
    listed = (f"{n} {thing.noun if n == 1 else thing.plural}" for thing, n in things.items() if n)
    return {
        roles_of(level).roles[CHASER]: named + f" ({walkers} on patrol)" * bool(walkers) or "none",
        "Things": ", ".join(listed) or "none",
    }


def _summary(file: LevelFile, tour: Tour) -> str:
    level = file.level
    estimate = "" if tour.exact else f" (an estimate: over {MOST_FISH_FOR_EXACT_TOUR} fish)"
    facts = {
        "Size": f"{level.width} x {level.height}",
        **{role: _count(level, marker) for marker, role in roles_of(level).roles.items()},
        **(_stealth_facts(level) if roles_of(level).stealthy else {}),
        "Theme": _theme(file),
        **{f"Legend {character}": _entry(level, character) for character in level.legend},
        "Route": counted(tour.steps, "step") + estimate,
    }
    lines = (f"  {label:<8} {value}" for label, value in facts.items())
    return "\n".join([f"{level.name} is a valid {level.mode} level.", *lines])


def _theme(file: LevelFile) -> str:
    name = theme_name(file.level)
    ancestors = file.themes[name].chain[1:] if name in file.themes else ()
    return printable(", which extends ".join([name, *(folder.name for folder in ancestors)]))


def _entry(level: Level, character: str) -> str:
    entry = level.legend[character]
    parts = (
        entry.wall and f"wall of {entry.wall}",
        entry.prop and f"{'solid ' * entry.solid}{entry.prop}",
        entry.lamp and f"{entry.lamp} lamp",
        *(
            f"{key} = {json.dumps(value, ensure_ascii=False)}"
            for key, value in entry.extras.items()
        ),
    )
    cells = counted(len(level.cells_of(character)), "cell")
    return printable(f"{', '.join(filter(None, parts))}, in {cells}")


def _count(level: Level, marker: str) -> str:
    """How many there are, or where the only one is if there is seldom another."""
    cells = level.find(marker)
    if len(cells) == 1 and marker in (START, GATE, LANDMARK, CHASER):
        return f"at {cells[0]}"
    if cells:
        return str(len(cells))
    if marker == FISH and roles_of(level).collects_fish:
        return "none" if cells_with(level, Thing.BEACON) else "none, so the gate starts open"
    if marker == CHASER and (chosen := known_chasers(level)):
        return f"no C, so one starts at {chosen[0]}"
    return f"no {marker}, so placed afresh in each run" if marker in (FISH, CHASER) else "none"
