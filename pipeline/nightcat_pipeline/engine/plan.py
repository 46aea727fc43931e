"""Turns what was asked for into jobs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any

from nightcat.session.packs.files import pack_named
from nightcat_blend.job import Job
from nightcat_blend.style.reader import load_style, shipped_style
from nightcat_blend.style.section import Style
from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.errors import UserError
from nightcat_maze.files import check_grid, shipped_levels, slug_of
from nightcat_maze.level import Level
from nightcat_maze.modes import MODES
from nightcat_maze.problems import printable
from nightcat_maze.scenery.themes import ThemedLevel, lineage_of, theme_name, wall_themes
from nightcat_maze.theme_folders import ThemeFolder, find_theme, shipped_themes
from nightcat_pipeline.engine.manifest import LevelRecord
from nightcat_pipeline.engine.themes import PlannedTheme, ThemePlanner, in_game
from nightcat_pipeline.overrides import find_overrides, unused_overrides

QUALITIES = ("draft", "standard", "final")
DEFAULT_QUALITY = "standard"


@dataclass(frozen=True)
class LevelRequest:
    level: Level
    quality: str
    shipped: bool
    themes: Mapping[str, ThemeFolder] = field(default_factory=dict)
    """The folder of each theme that it names."""

    @classmethod
    def from_layout(cls, layout: Mapping[str, Any], quality: str) -> "LevelRequest | None":
        """None for a level that cannot be planned without its file."""
        level = Level(tuple(layout["rows"]), mode=layout["mode"], seed=layout["seed"])
        if level.mode not in MODES or type(level.seed) is not int:
            raise ValueError("no build wrote this layout")
        check_grid(level)
        return None if layout.get("themed") else cls(level, quality, shipped=False)

    @property
    def layout(self) -> dict[str, Any] | None:
        level = self.level
        themed = {"themed": True} if level.theme or level.placed else {}
        layout = {"rows": level.rows, "mode": level.mode, "seed": level.seed, **themed}
        return None if self.shipped else layout


@dataclass
class Plan:
    style: Style
    jobs: dict[str, Job] = field(default_factory=dict)
    level_of: dict[str, str | None] = field(default_factory=dict)
    """The level that each job belongs to."""
    levels: dict[str, LevelRecord] = field(default_factory=dict)
    theme_of: dict[str, str | None] = field(default_factory=dict)
    """The theme that each job belongs to. The root's are shared by all."""
    planner: ThemePlanner | None = None
    style_changes: dict[str, dict[str, Any]] = field(default_factory=dict)
    own_overrides: bool = False
    all_shipped: bool = False
    """It has every shipped level, so a level that once was shipped is no longer wanted."""
    selected: set[str] | None = None
    """The jobs that `--only` chose, if it was given."""
    warnings: list[str] = field(default_factory=list)

    def add(self, jobs: Iterable[Job], level: str | None = None, theme: str | None = None) -> None:
        for job in jobs:
            if self.jobs.setdefault(job.name, job) is not job:
                raise ValueError(f"Two jobs are called {job.name}")
            self.level_of[job.name], self.theme_of[job.name] = level, theme

    @property
    def themes(self) -> dict[str, PlannedTheme]:
        return self.planner.themes if self.planner else {}

    @property
    def chosen(self) -> list[Job]:
        names = self.jobs if self.selected is None else self.selected
        return [job for job in self.jobs.values() if job.name in names]

    @property
    def game_style(self) -> dict[str, Mapping[str, Any]]:
        return dict(in_game(self.style.values))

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
                waiting += [makers[given.place] for given in job.inputs if given.place in makers]


def in_checkout() -> bool:
    return shipped_style().parent.name != "nightcat_blend"


def usual_overrides() -> Path | None:
    return shipped_style().parent / "overrides" if in_checkout() else None


def level_source(name: str) -> str:
    """The shipped name or the file that LEVEL means, for a command that builds it."""
    from nightcat.desktop.user_levels import address_of

    if packed := pack_named(address := address_of(name)):
        raise UserError(
            f"{printable(str(packed[0]))} is a pack: it is already built, and has no sources. "
            "Name the level file that it was made from. `nightcat-assets check` checks a pack."
        )
    return address


def request_levels(names: Iterable[str], quality: str) -> tuple[dict[str, LevelRequest], list[str]]:
    """The levels by slug, and the warnings about them."""
    from nightcat.games.registry import open_level

    shipped = {slug: path.resolve() for slug, path in shipped_levels().items()}
    requests, warnings = {}, []
    paths: dict[str, Path] = {}
    for name in names:
        file = open_level(level_source(name))
        path, slug = file.path.resolve(), slug_of(file.path)
        if paths.setdefault(slug, path) != path:
            raise UserError(
                f"{paths[slug]} and {path} would both be built into levels/{slug}. Rename one."
            )
        requests[slug] = LevelRequest(file.level, quality, shipped.get(slug) == path, file.themes)
        warnings += [replace(w, source="").describe(str(file.path)) for w in file.warnings]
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
    style: Style,
    levels: Mapping[str, LevelRequest],
    overrides: Path | None,
    lenient: bool = False,
    themes: Iterable[ThemeFolder] = (),
) -> Plan:
    """Every shipped theme, these `themes`, and these levels with theirs.

    With `lenient`, a planner that fails costs only its own jobs.
    """
    usual = usual_overrides()
    plan = Plan(style, own_overrides=overrides is not None and overrides.resolve() != usual)
    if overrides is not None and not overrides.is_dir():
        raise UserError(f"There is no folder {overrides}. Check the path given to --overrides.")
    folder = overrides or (usual if usual and usual.is_dir() else None)
    folder = folder and folder.absolute()

    def attempt(what: str, planner: Callable[[], list[Job]]) -> list[Job]:
        try:
            return planner()
        except Exception as error:
            if not lenient:
                raise
            if (
                text := f"Left out {what}, which could not be planned: {error}"
            ) not in plan.warnings:
                plan.warnings.append(text)
            return []

    def art(theme: ThemeStyle, folders: list[Path]) -> list[Job]:
        return [
            *attempt("the models", partial(_models, theme)),
            *attempt("the kit", partial(_kit, theme)),
            *attempt("the sounds", _sounds),
            *attempt("the images", partial(_images, theme, folders)),
        ]

    plan.planner = planner = ThemePlanner(style, find_overrides(folder), folder, art)
    plan.style_changes = planner.changes
    named = [theme for request in levels.values() for theme in request.themes.values()]
    for each in (*map(find_theme, shipped_themes()), *themes, *named):
        planner.plan(each)
    plan.warnings += unused_overrides(folder)
    for name, theme in planner.themes.items():
        plan.warnings += theme.folder.warnings
        plan.add(theme.jobs, theme=name if theme.folder.parent else None)
    for slug, request in levels.items():
        plan.add(attempt(f"the level {slug}", partial(_level, plan, slug, request)), slug)
    return plan


def themes_of(plan: Plan, request: LevelRequest) -> dict[str, PlannedTheme]:
    """By the names that the level gives them, its own first."""
    level = request.level
    return {
        name: plan.themes[lineage_of(level, name)[0]]
        for name in (theme_name(level), *wall_themes(level))
    }


def themed_level(plan: Plan, request: LevelRequest) -> ThemedLevel:
    level = request.level
    scenery = {name: theme.look.scenery for name, theme in themes_of(plan, request).items()}
    return ThemedLevel(
        level, scenery[theme_name(level)], {n: scenery[n] for n in wall_themes(level)}
    )


# Each planner is imported where it is used, so that `--only` works while another is being edited.


def _models(theme: ThemeStyle) -> list[Job]:
    from nightcat_pipeline.model_jobs import model_jobs

    return model_jobs(theme)


def _sounds() -> list[Job]:
    from nightcat_pipeline.sounds.jobs import sound_jobs

    return sound_jobs()


def _images(theme: ThemeStyle, folders: list[Path]) -> list[Job]:
    from nightcat_pipeline.images.catalogue import image_jobs

    return image_jobs(theme, [folder.absolute() for folder in folders])


def _kit(theme: ThemeStyle) -> list[Job]:
    from nightcat_pipeline.kit_jobs import kit_jobs

    return kit_jobs(theme)


def _level(plan: Plan, slug: str, request: LevelRequest) -> list[Job]:
    from nightcat_maze.scenery import fingerprint
    from nightcat_pipeline.scenery_jobs import level_jobs

    themed, themes = themed_level(plan, request), list(themes_of(plan, request).values())
    jobs = [themes[0].adopt(job) for job in level_jobs(slug, themed, request.quality)]
    plan.levels[slug] = LevelRecord(
        fingerprint(themed),
        request.quality,
        request.layout,
        tuple(theme.folder.id for theme in themes),
        themes[0].look.style.values["bake"],
    )
    return jobs
