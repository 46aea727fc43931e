"""Decides what `nightcat-assets open` starts from, where it writes, and what to say of that."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from nightcat_blend.job import Job
from nightcat_blend.style.reader import changed, changes_between, load_style
from nightcat_blend.style.section import Style
from nightcat_blend.style.tables import Tables, read_models
from nightcat_blend.style.themes import ThemeStyle, load_theme
from nightcat_maze.catalogue import KIT_PARTS, MODELS, family_of, models_with, variants_of
from nightcat_maze.errors import UserError
from nightcat_maze.model_files import is_exchange
from nightcat_maze.names import slug
from nightcat_maze.problems import printable, quoted, suggestion
from nightcat_maze.theme_folders import THEME_FILE, ThemeFolder
from nightcat_pipeline.blend_files import OPENED, copy_blend_job, level_blend_job, model_blend_job
from nightcat_pipeline.engine.plan import (
    Plan,
    in_checkout,
    plan_jobs,
    request_levels,
    themed_level,
    themes_of,
    usual_overrides,
)
from nightcat_pipeline.kit_jobs import part_blend_job
from nightcat_pipeline.overrides import find_overrides
from nightcat_pipeline.unpublished import run_plan

_KEY_DIGITS = 8


@dataclass(frozen=True)
class Opening:
    path: Path
    advice: str
    files: Mapping[Path, bytes] = field(default_factory=dict)
    """What to write first. It leaves out whatever is there already."""
    warnings: tuple[str, ...] = ()


def open_level(name: str, style: Style, overrides: Path | None, out: Path, cache: Path) -> Opening:
    requests, _ = request_levels([name], "draft")
    [(stem, request)] = requests.items()
    plan = plan_jobs(style, requests, overrides)
    job = level_blend_job(stem, themed_level(plan, request), themes_of(plan, request))
    plan.add([job])
    plan.select([job.name])
    step = run_plan(plan, cache)[-1]
    # Named by what it shows, so that a changed level never needs an earlier file overwritten.
    path = out / f"{stem}-{step.recipe.key[:_KEY_DIGITS]}.blend"
    advice = "It is only to look at: to change the maze, edit its level file."
    return Opening(path, advice, {} if path.exists() else {path: step.result.files[OPENED]})


def open_override(name: str, style: Style, folder: Path, cache: Path) -> Opening:
    flag = (
        "" if folder == usual_overrides() else f" Build with --overrides {printable(str(folder))}."
    )
    advice = f"It replaces the generated {name} until you delete it.{flag}"
    existing = find_overrides(folder).get(name)
    if existing is None:
        path = folder / f"{name}.blend"
        job = model_blend_job(MODELS[name], style, turn=0.0)
        return Opening(path, advice, _made({path: job}, style, cache))
    if is_exchange(existing):
        path = folder / f"{name}.blend"
        advice = f"It was made from {printable(existing.name)}, and is used in its place."
        return Opening(
            path, advice + flag, _made({path: copy_blend_job(name, existing)}, style, cache)
        )
    if existing.suffix.lower() != ".blend":
        raise UserError(
            f"{existing} already replaces the {name}. Import that into Blender, or move it away "
            "to start again from the generated model."
        )
    return Opening(existing, advice)


def open_in_theme(
    typed: str, style: Style, theme: ThemeFolder, overrides: Path, cache: Path
) -> Opening:
    if theme.shipped and not in_checkout():
        raise UserError(
            f"{theme.name} is a shipped theme, which cannot be edited. Start one of your own with "
            f"`nightcat-assets theme FOLDER --extends {theme.name}`."
        )
    name, usual = slug(typed), load_style()
    look = load_theme(theme, usual)
    look = replace(look, style=changed(look.style, changes_between(usual, style)))
    if name in theme.models:
        opening = _own_file(name, theme, style, cache)
    else:
        new_file = _new_part if family_of(name) in KIT_PARTS else _new_model
        opening = new_file(name, _source(typed, theme, look), theme, look, style, cache)
    if hiding := find_overrides(overrides).get(name):
        warning = f"{printable(str(hiding))} replaces the {name} in every theme, this one too."
        return replace(opening, warnings=(*opening.warnings, warning))
    return opening


def _own_file(name: str, theme: ThemeFolder, style: Style, cache: Path) -> Opening:
    file = theme.path / theme.models[name].name
    if file.suffix.lower() == ".blend":
        return Opening(file, f"It is the {name} of {printable(theme.name)}.")
    # A theme cannot have both, and the artist's own file is not ours to move.
    path, shown = theme.path / f"_{name}.blend", printable(file.name)
    advice = (
        f"It was made from {shown}, which is still the {name}. Export over that file, or else "
        f"remove it and rename this one {name}.blend."
    )
    jobs = {} if path.exists() else {path: copy_blend_job(name, theme.models[name])}
    return Opening(path, advice, _made(jobs, style, cache))


def _source(typed: str, theme: ThemeFolder, look: ThemeStyle) -> str | None:
    """The hand-made model to start from, or None for a generated one."""
    name = slug(typed)
    if name in look.models:
        return name
    if name in MODELS:
        return None
    # A new variant starts as the first of its kind.
    if relatives := [n for n in look.part_files(family_of(name)) if n not in MODELS]:
        return relatives[0]
    if family_of(name) in KIT_PARTS:
        return None
    if variants := variants_of(name):
        raise UserError(f"There are {len(variants)} of those. Name one: {', '.join(variants)}.")
    raise UserError(
        f"The theme {printable(theme.name)} has no model {quoted(typed)}. "
        f"{suggestion(name, [*KIT_PARTS, *theme.props, *MODELS])} "
        "For a new prop, save a .blend, .glb, .fbx or .obj of that name in its folder."
    )


def _new_part(
    name: str, source: str | None, theme: ThemeFolder, look: ThemeStyle, style: Style, cache: Path
) -> Opening:
    part = family_of(name)
    # One file of a theme's own puts aside all its parent's variants of that part.
    others = [each for each in look.part_files(part) if each not in (name, *theme.models)]
    jobs = {}
    for each, original in {name: source, **{other: other for other in others}}.items():
        file = {part: look.models[original]} if original else {}
        settings = {part: _lost(each, original or each, theme, look, style)}
        alone = replace(look, style=Style(look.style.values, settings), models=file)
        job = replace(part_blend_job(part, alone), name=f"open:{each}")
        jobs[theme.path / f"{each}.blend"] = job
    advice = _advice(name, source, theme, look)
    if others:
        advice += f" So that the theme keeps them, {', '.join(others)} came with it."
    return Opening(next(iter(jobs)), advice, _made(jobs, look.style, cache))


def _new_model(
    name: str, source: str | None, theme: ThemeFolder, look: ThemeStyle, style: Style, cache: Path
) -> Opening:
    path, lost = theme.path / f"{name}.blend", _lost(name, source or name, theme, look, style)
    warnings = []
    if source is None:
        job = model_blend_job(
            models_with(look.scenery.kit)[name], look.style, lost.get("turn", 0.0)
        )
    else:
        job = copy_blend_job(name, look.models[source])
        if lost:
            warnings.append(
                f"{path.name} does not inherit the settings of the file that it copies. To keep "
                f"them, write these under [models.{name}] in {THEME_FILE}:\n{_as_toml(lost)}"
            )
    files = _made({path: job}, look.style, cache)
    return Opening(path, _advice(name, source, theme, look), files, tuple(warnings))


def _advice(name: str, source: str | None, theme: ThemeFolder, look: ThemeStyle) -> str:
    origin = (
        f"It was made from {printable(os.path.realpath(look.models[source]))}. " if source else ""
    )
    return f"{origin}It is the {name} of {printable(theme.name)} until you delete it."


def _lost(
    name: str, source: str, theme: ThemeFolder, look: ThemeStyle, style: Style
) -> dict[str, Any]:
    """Those of the source's settings that a new file in this theme would not be built with."""
    own = Tables()
    list(read_models(theme.document, own, [name, *look.models]))
    kept = {*own.get(name, {}), *style.models.get(name, {}), *["size"] * (name == source)}
    return {k: v for k, v in look.style.models.get(source, {}).items() if k not in kept and v}


def _as_toml(settings: Mapping[str, Any]) -> str:
    clips = settings.get("clips", {})
    lines = [f"{key} = {value:g}" for key, value in settings.items() if key != "clips"]
    lines += [f"clips.{clip} = {json.dumps(action)}" for clip, action in clips.items()]
    return "\n".join(f"    {line}" for line in lines)


def _made(jobs: Mapping[Path, Job], style: Style, cache: Path) -> dict[Path, bytes]:
    plan = Plan(style)
    plan.add(jobs.values())
    steps = run_plan(plan, cache) if jobs else []
    return {path: step.result.files[OPENED] for path, step in zip(jobs, steps, strict=True)}
