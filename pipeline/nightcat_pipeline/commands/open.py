"""`nightcat-assets open`: a model to edit in Blender, or a level to look at."""

import json
from pathlib import Path

import click

from nightcat.cli.outputs import Kind, Output
from nightcat_blend.style.reader import load_style
from nightcat_maze.catalogue import MODELS, variants_of
from nightcat_maze.errors import UserError
from nightcat_maze.files import shipped_levels
from nightcat_maze.problems import printable, quoted
from nightcat_pipeline import options
from nightcat_pipeline.blend_files import (
    OPENED,
    find_blender,
    launch,
    level_blend_job,
    model_blend_job,
)
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.plan import (
    Plan,
    plan_jobs,
    request_levels,
    themed_level,
    usual_overrides,
)
from nightcat_pipeline.engine.report import Display, open_console
from nightcat_pipeline.engine.schedule import BuildContext, Scheduler
from nightcat_pipeline.engine.steps import Step
from nightcat_pipeline.engine.workers import Workers
from nightcat_pipeline.overrides import find_overrides, suggest

_KEY_DIGITS = 8


@click.command("open")
@click.argument("name")
@options.overrides
@options.style
@options.cache
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    default="preview",
    help="Where a level's .blend goes. Default: ./preview.",
)
@click.option("--no-launch", is_flag=True, help="Write the file, but do not start Blender.")
@options.as_json
def command(
    name: str,
    overrides: Path | None,
    style: Path | None,
    cache: Path,
    out: Path,
    no_launch: bool,
    as_json: bool,
) -> None:
    """Open a model to edit in Blender, or a level to look at.

    A model is written into the overrides folder, and from then on replaces the generated one. A
    file that is already there is opened as it is, never overwritten.
    """
    folder = overrides or usual_overrides() or Path("overrides")
    if name.lower() in MODELS:
        path, content = _model(name.lower(), folder, style, cache)
        advice = f"It replaces the generated {name.lower()} until you delete it."
        if folder != usual_overrides():
            advice += f" Build with --overrides {printable(str(folder))}."
    elif name in shipped_levels() or Path(name).is_file():
        if out.resolve() == folder.resolve():
            raise UserError("A level cannot be an override. Give --out another folder.")
        path, content = _level(name, overrides, style, cache, out)
        advice = "It is only to look at: to change the maze, edit its level file."
    else:
        raise UserError(_unknown(name))
    written = not path.exists()
    if content is not None and written:
        Output(path, Kind("Blender file")).write(content)
    application = None if no_launch else find_blender()
    if application is not None:
        launch(application, path)
    if as_json:
        report = {"path": str(path), "written": written, "launched": application is not None}
        click.echo(json.dumps({"ok": True, **report}))
        return
    click.echo(f"{'Wrote' if written else 'Kept'} {printable(str(path))}. {advice}")
    if application is None and not no_launch:
        click.echo("Blender was not found. Open the file yourself, or set BLENDER to its path.")


def _model(name: str, folder: Path, style: Path | None, cache: Path) -> tuple[Path, bytes | None]:
    """The file, and its content unless it exists."""
    existing = find_overrides(folder).get(name)
    if existing is None:
        plan = Plan(load_style(style))
        plan.add([model_blend_job(MODELS[name], plan.style)])
        return folder / f"{name}.blend", _make(plan, cache).result.files[OPENED]
    if existing.suffix.lower() != ".blend":
        raise UserError(
            f"{existing} already replaces the {name}. Import that into Blender, or move it away "
            "to start again from the generated model."
        )
    return existing, None


def _level(
    name: str, overrides: Path | None, style: Path | None, cache: Path, out: Path
) -> tuple[Path, bytes]:
    requests, _ = request_levels([name], "draft")
    [(slug, request)] = requests.items()
    plan = plan_jobs(load_style(style), requests, overrides)
    job = level_blend_job(slug, themed_level(plan, request))
    plan.add([job])
    plan.select([job.name])
    step = _make(plan, cache)
    # Named by what it shows, so that a changed level never needs an earlier file overwritten.
    return out / f"{slug}-{step.recipe.key[:_KEY_DIGITS]}.blend", step.result.files[OPENED]


def _make(plan: Plan, cache: Path) -> Step:
    """Run the plan without publishing anything. Gives its last job's step."""
    store, built = Cache(cache), Published.open_or_empty(Path("build"))
    display = Display(open_console(stderr=True), len(plan.chosen), explain=False)
    with Workers(store.scratch, 1) as workers, display:
        context = BuildContext(
            store, workers, blender.installed_version(), fallbacks=shipped_fallback()
        )
        return Scheduler(plan.style, built, context, display).run(plan.chosen)[-1]


def _unknown(name: str) -> str:
    if variants := variants_of(name.lower()):
        return f"There are {len(variants)} of those. Name one: {', '.join(variants)}."
    return (
        f"{quoted(name)} is neither a model nor a level. {suggest(name.lower())} "
        f"A level is {', '.join(shipped_levels())} or the path of a level file."
    )
