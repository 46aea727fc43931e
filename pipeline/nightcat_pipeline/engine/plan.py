"""Turns what was asked for into jobs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any

from nightcat_blend.job import Job
from nightcat_blend.style.reader import load_style, shipped_style
from nightcat_blend.style.schema import sections
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError
from nightcat_maze.files import check_grid, shipped_levels, slug_of
from nightcat_maze.level import Level
from nightcat_maze.modes import MODES
from nightcat_pipeline.engine.manifest import LevelRecord

QUALITIES = ("draft", "standard", "final")
DEFAULT_QUALITY = "standard"


@dataclass(frozen=True)
class LevelRequest:
    level: Level
    quality: str
    shipped: bool

    @classmethod
    def from_layout(cls, layout: Mapping[str, Any], quality: str) -> "LevelRequest":
        level = Level(tuple(layout["rows"]), mode=layout["mode"], seed=layout["seed"])
        if level.mode not in MODES or type(level.seed) is not int:
            raise ValueError("no build wrote this layout")
        check_grid(level)
        return cls(level, quality, shipped=False)

    @property
    def layout(self) -> dict[str, Any] | None:
        level = self.level
        return (
            None if self.shipped else {"rows": level.rows, "mode": level.mode, "seed": level.seed}
        )


@dataclass
class Plan:
    style: Style
    jobs: dict[str, Job] = field(default_factory=dict)
    level_of: dict[str, str | None] = field(default_factory=dict)
    """The level that each job belongs to."""
    levels: dict[str, LevelRecord] = field(default_factory=dict)
    style_changes: dict[str, dict[str, Any]] = field(default_factory=dict)
    own_overrides: bool = False
    all_shipped: bool = False
    """It has every shipped level, so a level that once was shipped is no longer wanted."""
    selected: set[str] | None = None
    """The jobs that `--only` chose, if it was given."""
    warnings: list[str] = field(default_factory=list)

    def add(self, jobs: Iterable[Job], level: str | None = None) -> None:
        for job in jobs:
            if self.jobs.setdefault(job.name, job) is not job:
                raise ValueError(f"Two jobs are called {job.name}")
            self.level_of[job.name] = level

    @property
    def chosen(self) -> list[Job]:
        names = self.jobs if self.selected is None else self.selected
        return [job for job in self.jobs.values() if job.name in names]

    @property
    def game_style(self) -> dict[str, Mapping[str, Any]]:
        in_game = {name for name, section in sections().items() if section.IN_GAME}
        return {name: table for name, table in self.style.values.items() if name in in_game}

    def select(self, patterns: Iterable[str]) -> None:
        """Narrow the plan to the jobs whose names match, and to what those need."""
        waiting = []
        for pattern in patterns:
            matches = [job for name, job in self.jobs.items() if fnmatchcase(name, pattern)]
            if not matches:
                nearest = ", ".join(get_close_matches(pattern, self.jobs, cutoff=0))
                complaint = f"No job matches '{pattern}'. The nearest are {nearest}."
                raise UserError("\n".join([complaint, *self.warnings]))
            waiting += matches
        makers = {place: job for job in self.jobs.values() for place in job.outputs.values()}
        self.selected = set()
        while waiting:
            job = waiting.pop()
            if job.name not in self.selected:
                self.selected.add(job.name)
                waiting += [makers[given.path] for given in job.inputs if given.path in makers]


def in_checkout() -> bool:
    return shipped_style().parent.name != "nightcat_blend"


def usual_overrides() -> Path | None:
    return shipped_style().parent / "overrides" if in_checkout() else None


def request_levels(names: Iterable[str], quality: str) -> tuple[dict[str, LevelRequest], list[str]]:
    """The levels by slug, and the warnings about them."""
    from nightcat.games.registry import open_level

    shipped = {slug: path.resolve() for slug, path in shipped_levels().items()}
    requests, warnings = {}, []
    paths: dict[str, Path] = {}
    for name in names:
        file, slug = open_level(name), slug_of(name)
        path = file.path.resolve()
        if paths.setdefault(slug, path) != path:
            raise UserError(
                f"{paths[slug]} and {path} would both be built into levels/{slug}. Rename one."
            )
        requests[slug] = LevelRequest(file.level, quality, shipped=shipped.get(slug) == path)
        warnings += [f"{file.path}:{w.line}:{w.column}: {w.message}" for w in file.warnings]
    return requests, warnings


def plan_build(
    names: tuple[str, ...],
    *,
    style_file: Path | None = None,
    overrides: Path | None = None,
    quality: str = DEFAULT_QUALITY,
    only: tuple[str, ...] = (),
) -> Plan:
    """The models, sounds and images, and the named levels, or else every shipped level."""
    requests, warnings = request_levels(names or shipped_levels(), quality)
    plan = plan_jobs(load_style(style_file), requests, overrides, lenient=bool(only))
    plan.all_shipped = not names
    plan.warnings += warnings
    if only:
        plan.select(only)
    return plan


def plan_jobs(
    style: Style, levels: Mapping[str, LevelRequest], overrides: Path | None, lenient: bool = False
) -> Plan:
    """With `lenient`, a planner that fails costs only its own jobs."""
    usual = usual_overrides()
    plan = Plan(
        style,
        style_changes=_changes(load_style(), style),
        own_overrides=overrides is not None and overrides.resolve() != usual,
    )
    if overrides is not None and not overrides.is_dir():
        raise UserError(f"There is no folder {overrides}. Check the path given to --overrides.")
    folder = overrides or (usual if usual and usual.is_dir() else None)

    def attempt(what: str, planner: Callable[[], list[Job]], slug: str | None = None) -> None:
        try:
            plan.add(planner(), slug)
        except Exception as error:
            if not lenient:
                raise
            plan.warnings.append(f"Left out {what}, which could not be planned: {error}")

    attempt("the models", lambda: _models(folder))
    attempt("the kit", _kit)
    attempt("the sounds", _sounds)
    attempt("the images", lambda: _images(folder))
    for slug, request in levels.items():
        attempt(f"the level {slug}", partial(_level, plan, slug, request), slug)
    return plan


# Each planner is imported where it is used, so that `--only` works while another is being edited.


def _models(overrides: Path | None) -> list[Job]:
    from nightcat_pipeline.model_jobs import model_jobs

    return model_jobs(overrides and overrides.absolute())


def _sounds() -> list[Job]:
    from nightcat_pipeline.sounds.jobs import sound_jobs

    return sound_jobs()


def _images(overrides: Path | None) -> list[Job]:
    from nightcat_pipeline.images.catalogue import image_jobs

    return image_jobs(overrides and overrides.absolute())


def _kit() -> list[Job]:
    from nightcat_pipeline.scenery_jobs import kit_jobs

    return kit_jobs()


def _level(plan: Plan, slug: str, request: LevelRequest) -> list[Job]:
    from nightcat_maze.scenery import fingerprint
    from nightcat_pipeline.scenery_jobs import level_jobs

    jobs = level_jobs(slug, request.level, plan.style, request.quality)
    plan.levels[slug] = LevelRecord(fingerprint(request.level), request.quality, request.layout)
    return jobs


def _changes(shipped: Style, style: Style) -> dict[str, dict[str, Any]]:
    changes = {
        name: {key: value for key, value in table.items() if value != shipped.values[name][key]}
        for name, table in style.values.items()
    }
    return {name: table for name, table in changes.items() if table}
