"""Checks a build against its manifest, its contracts and its inputs, without Blender."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from nightcat.session.build import MANIFEST, MANIFEST_FORMAT, REBUILD, AssetError, shipped_build
from nightcat.session.glb import MALFORMED
from nightcat_blend.job import Job
from nightcat_blend.style.reader import MODELS_TABLE, changed, load_style
from nightcat_blend.style.section import Style
from nightcat_maze.files import shipped_levels
from nightcat_maze.problems import LevelError
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.assembly import lapsed_levels
from nightcat_pipeline.engine.contracts import blank_layers, breaches, over_budget
from nightcat_pipeline.engine.manifest import JobRecord, Manifest, Published
from nightcat_pipeline.engine.plan import (
    DEFAULT_QUALITY,
    QUALITIES,
    LevelRequest,
    Plan,
    plan_jobs,
    request_levels,
)
from nightcat_pipeline.engine.recipe import RecipeWriter
from nightcat_pipeline.engine.result import changed_links

_MOST_JOBS_NAMED = 3


@dataclass(frozen=True)
class Expected:
    """How the build should have been made. What is not given is taken from its manifest."""

    levels: tuple[str, ...] = ()
    style: Path | None = None
    overrides: Path | None = None
    quality: str | None = None
    strict: bool = False
    """Take nothing from the manifest: what is not given has the default that `build` has."""


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    files: int = 0
    size: int = 0


def verify(out: Path, expected: Expected) -> Findings:
    published = Published.open(out)
    manifest = published.manifest
    found = Findings(errors=over_budget(manifest), files=len(manifest.files))
    sound_files = {}
    for place, entry in manifest.files.items():
        found.size += entry.bytes
        if (data := published.read(place)) is None:
            state = "not the file that was built" if (out / place).exists() else "missing"
            found.errors.append(f"{place} is {state}.")
        elif faults := breaches(place, data):
            found.errors += faults
        else:
            sound_files[place] = data
    found.errors += [f"{place} is missing." for place in published.missing_parts]
    style = _style(manifest, expected, found)
    if published.format != MANIFEST_FORMAT:
        found.errors.append(
            f"{MANIFEST} is of an earlier version. It plays, and a build updates it."
        )
        return found
    plan = plan_jobs(style, _levels(published, expected, found), expected.overrides)
    blind = manifest.own_overrides and expected.overrides is None and not expected.strict
    if blind:
        found.warnings.append("It was built with --overrides. Give that too to check those files.")
    found.errors += staleness(plan, manifest, sound_files, trust_overrides=blind)
    if not found.errors:
        found.errors += lapsed_levels(out, manifest, plan).values()
    return found


def _style(manifest: Manifest, expected: Expected, found: Findings) -> Style:
    style = load_style(expected.style)
    if expected.style is not None or expected.strict or not manifest.style_changes:
        return style
    found.warnings.append("It was built with --style. Give that too to check that file.")
    changes = manifest.style_changes
    for name, table in changes.items():
        for key, value in table.items():
            usual = {} if name == MODELS_TABLE else style.values.get(name, {}).get(key, ...)
            if type(value) is not type(usual):
                raise AssetError(f"{MANIFEST} is damaged: cannot read {name}.{key}. {REBUILD}")
    return changed(style, changes)


def _levels(published: Published, expected: Expected, found: Findings) -> dict[str, LevelRequest]:
    records = published.manifest.levels
    named, _ = request_levels(expected.levels, DEFAULT_QUALITY)
    # Another folder may hold any few levels, but the one that ships must hold them all.
    wants_all = not named and (expected.strict or published.folder.resolve() == shipped_build())
    shipped = [
        slug
        for slug in shipped_levels()
        if slug not in named and (wants_all or (slug in records and records[slug].layout is None))
    ]
    requests = request_levels(shipped, DEFAULT_QUALITY)[0] | named
    for slug, record in records.items():
        if slug not in requests:
            if record.layout is None or expected.strict:
                cure = f"Delete {published.folder / 'levels' / slug} and build again."
                found.errors.append(f"levels/{slug} is not a shipped level. {cure}")
                continue
            try:
                request = LevelRequest.from_layout(record.layout, DEFAULT_QUALITY)
            except (*MALFORMED, LevelError) as error:
                complaint = f"{published.folder / MANIFEST} is damaged: cannot read {slug}."
                raise AssetError(f"{complaint} Build that level again.") from error
            found.warnings.append(f"levels/{slug} came from a file. Name it to check that file.")
            if request is None:
                continue
            requests[slug] = request
        if not expected.strict and record.quality in QUALITIES:
            requests[slug] = replace(requests[slug], quality=record.quality)
    if expected.quality is not None:
        return {
            slug: replace(request, quality=expected.quality) for slug, request in requests.items()
        }
    return requests


def staleness(
    plan: Plan, manifest: Manifest, files: dict[str, bytes], trust_overrides: bool = False
) -> list[str]:
    """Each way in which the manifest is not what a build of the plan would write."""
    errors = []
    unbuilt = {slug for slug in plan.levels if slug not in manifest.levels}
    for slug, level in plan.levels.items():
        cure = "" if level.layout is None else " Build its file again, or delete that folder."
        if slug in unbuilt:
            errors.append(f"levels/{slug} has not been built.")
        elif manifest.levels[slug].fingerprint != level.fingerprint:
            errors.append(f"levels/{slug} is stale: its scenery changed.{cure}")
        elif manifest.levels[slug].quality != level.quality:
            built = manifest.levels[slug].quality
            errors.append(f"levels/{slug} was baked at {built} quality, not {level.quality}.")
    writer = RecipeWriter(plan.style)
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for name, job in plan.jobs.items():
        record = manifest.jobs.get(name)
        if plan.level_of[name] in unbuilt:
            continue
        if record is None:
            by_reason["never built"].append(name)
        elif trust_overrides and _shows_an_override(job, record, manifest):
            continue
        # An input that is itself missing or damaged is reported in its own right.
        elif all(given.place in files for given in job.inputs):
            if reasons := _changes(job, record, writer, files):
                by_reason["; ".join(reasons)].append(name)
            elif all(place in files for place in job.outputs.values()):
                errors += blank_layers(job, files)
    for name, record in manifest.jobs.items():
        is_planned = record.level in (None, *plan.levels) and record.theme in (None, *plan.themes)
        if name not in plan.jobs and is_planned:
            by_reason["no longer wanted"].append(name)
    errors += [f"{_list(names)} stale: {reason}." for reason, names in by_reason.items()]
    for name, theme in plan.themes.items():
        if manifest.themes.get(name) != theme.record and not trust_overrides:
            state = (
                "is stale: its file changed" if name in manifest.themes else "has not been built"
            )
            errors.append(f"The theme {theme.record.name} {state}.")
    for section, table in plan.game_style.items():
        copied = manifest.style.get(section, {})
        if keys := [f"{section}.{key}" for key in table if copied.get(key) != table[key]]:
            errors.append(f"{MANIFEST} is stale: style {', '.join(keys)} changed.")
    return errors


def _shows_an_override(job: Job, record: JobRecord, manifest: Manifest) -> bool:
    """Whether it is one, or is a portrait of one."""
    unplanned = record.recipe.parts.get("inputs", {}).keys() - {each.path for each in job.inputs}
    makers = (r for r in manifest.jobs.values() if not unplanned.isdisjoint(r.outputs.values()))
    return bool(job.override) or any("override" in r.recipe.parts for r in (record, *makers))


def _changes(
    job: Job, record: JobRecord, writer: RecipeWriter, files: dict[str, bytes]
) -> list[str]:
    recipe = writer.recipe(job, files)
    changes = changed_links(job, record.linked)
    if job.needs_blender:
        # Either supported line, on any device, makes a good build.
        recipe = recipe.made_with(record.recipe.tools)
        if not blender.is_supported(version := recipe.tools.get("Blender", "?")):
            changes.append(f"made by Blender {version}, which is not supported")
    if dict(job.outputs) != record.outputs:
        changes.append("its outputs have moved")
    return recipe.changes_since(record.recipe) + changes


def _list(names: list[str]) -> str:
    more = len(names) - _MOST_JOBS_NAMED
    listed = ", ".join(names[:_MOST_JOBS_NAMED]) + (f" and {more} more" if more > 0 else "")
    return f"{listed} {'is' if len(names) == 1 else 'are'}"
