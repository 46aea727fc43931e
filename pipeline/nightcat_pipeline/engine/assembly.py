"""Puts together the next manifest: what was just made, and what of the last still goes with it."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from nightcat.session.assets import Assets, BuiltTheme
from nightcat.session.glb import Glb
from nightcat.session.shapes import are_alike, measures
from nightcat_maze.catalogue import family_of
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.content import canonical, digest, short_digest
from nightcat_pipeline.engine.manifest import (
    FileRecord,
    JobRecord,
    LevelRecord,
    Manifest,
    Published,
)
from nightcat_pipeline.engine.plan import Plan
from nightcat_pipeline.engine.steps import Step


def assemble(
    plan: Plan, steps: list[Step], before: Published, cache: Cache
) -> tuple[Manifest, dict[str, bytes]]:
    """The next manifest, and the content of its files."""
    manifest = Manifest(
        style=plan.game_style, style_changes=plan.style_changes, own_overrides=plan.own_overrides
    )
    files: dict[str, bytes] = {}
    for step in steps:
        job, result = step.job, step.result
        manifest.jobs[job.name] = JobRecord(
            step.recipe,
            dict(job.outputs),
            plan.level_of[job.name],
            result.notes,
            result.linked,
            plan.theme_of[job.name],
        )
        for name, place in job.outputs.items():
            if place in files:
                raise ValueError(f"Two jobs make {place}")
            files[place] = result.files[name]
            manifest.files[place] = FileRecord(digest(files[place]), len(files[place]))
    manifest.levels = _levels(plan, manifest, before, files)
    manifest.themes = _themes(plan, manifest, before.manifest)
    for name, record in before.manifest.jobs.items():
        is_replaced = name in manifest.jobs or not files.keys().isdisjoint(record.outputs.values())
        if not is_replaced and _is_left_alone(record, plan, manifest):
            manifest.jobs[name] = record
            manifest.files |= {p: before.manifest.files[p] for p in record.outputs.values()}
            # Handed over too, which puts back any that were damaged or left set aside.
            if kept := before.get(record.recipe.key) or cache.get(record.recipe.key):
                for file, place in record.outputs.items():
                    if digest(kept.files[file]) == manifest.files[place].sha256:
                        files[place] = kept.files[file]
    return manifest, files


def _levels(
    plan: Plan, made: Manifest, before: Published, files: Mapping[str, bytes]
) -> dict[str, LevelRecord]:
    shape_of = functools.cache(lambda place: measures(Glb.parse(files[place])))
    levels = {}
    for slug, record in before.manifest.levels.items():
        is_retired = plan.all_shipped and record.layout is None and slug not in plan.levels
        is_deleted = not any(
            before.read(place) is not None or (before.folder / place).exists()
            for job in before.manifest.jobs.values()
            if job.level == slug
            for place in job.outputs.values()
        )
        if plan.selected is not None or not (is_retired or is_deleted):
            levels[slug] = record
    for slug, record in plan.levels.items():
        names = [name for name, level in plan.level_of.items() if level == slug]
        is_made = [name in made.jobs for name in names]
        inputs = {given for name in names if name in made.jobs for given in plan.jobs[name].inputs}
        shapes = {given.path: shape_of(given.place) for given in inputs if given.shape_only}
        record = replace(record, shapes=shapes)
        if all(is_made):
            themes = {name: theme.record for name, theme in plan.themes.items()}
            levels[slug] = replace(record, scenery=_scenery(record, themes)) if themes else record
        elif any(is_made) and not _goes_with(record, before.manifest.levels.get(slug)):
            levels[slug] = replace(record, fingerprint=None)
    return levels


def _is_left_alone(record: JobRecord, plan: Plan, manifest: Manifest) -> bool:
    if plan.selected is not None:
        return True
    if record.theme:
        return record.theme in manifest.themes and record.theme not in plan.themes
    return record.level in manifest.levels and record.level not in plan.levels


def _goes_with(part: LevelRecord, rest: LevelRecord | None) -> bool:
    """Whether those of a level's jobs that `--only` chose go with the rest, which it left."""
    return (
        rest is not None
        and (rest.fingerprint, rest.moon) == (part.fingerprint, part.moon)
        and all(are_alike(shape, rest.shapes.get(name, ())) for name, shape in part.shapes.items())
    )


def _themes(plan: Plan, made: Manifest, before: Manifest) -> dict[str, BuiltTheme]:
    """A theme is there whole, and made from the parent that is there, or it is not there."""
    themes: dict[str, BuiltTheme] = {}
    for name, theme in plan.themes.items():
        # What `--only` left out of the root is in the game's own build.
        is_made = not theme.folder.parent or all(job.name in made.jobs for job in theme.jobs)
        has_parent = theme.record.extends in (None, *themes)
        if has_parent and (is_made or before.themes.get(name) == theme.record):
            themes[name] = theme.record

    def keep(name: str | None, heirs: tuple[str, ...] = ()) -> bool:
        record = before.themes.get(name or "")
        if name in plan.themes or name in heirs or name is None or record is None:
            return name in themes
        is_outdated = plan.planner is not None and any(
            plan.planner.basis(record, ancestor) != taken
            for ancestor, taken in record.basis.items()
            if ancestor in plan.themes
        )
        if not is_outdated and keep(record.extends, (*heirs, name)):
            themes[name] = record
        return name in themes

    for level in made.levels.values():
        for name in level.themes:
            keep(name)
    return themes


def _scenery(level: LevelRecord, themes: Mapping[str, BuiltTheme]) -> str:
    """A hash of what its themes put into its fingerprint."""
    own, *others = (themes[name].scenery for name in level.themes)
    props = sorted({family_of(PurePosixPath(place).stem) for place in level.shapes})
    parts = [each.parts for each in (own, *others)]
    return short_digest(canonical([parts, own.scatter, [own.variants(name) for name in props]]))


def lapsed_levels(out: Path, manifest: Manifest, plan: Plan) -> dict[str, str]:
    """The levels that the game would no longer draw as they were built, and what to say of each."""
    others = {s: r for s, r in manifest.levels.items() if s not in plan.levels and r.themes}
    if not others:
        return {}
    lapsed, assets = {}, Assets.find(out)
    for slug, record in others.items():
        if not set(record.themes) <= manifest.themes.keys():
            state = "its theme was made from art that has changed, so it plays in an ancestor"
        elif record.scenery != _scenery(record, manifest.themes):
            state = "its theme's kit or props have changed, so it plays unbaked"
        elif not assets.in_theme(record.themes[:1]).fits(vars(record)):
            state = "its props or its moon have changed, so it plays unbaked"
        else:
            continue
        lapsed[slug] = f"levels/{slug} was not named, and {state}. Build it again."
    return lapsed
