"""Plans a theme: of all the art as it would have it, only what differs from its parent's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import structs

from nightcat.session.assets import BuiltTheme
from nightcat_blend.job import Job
from nightcat_blend.style.reader import MODELS_TABLE, changed, changes_between, load_style
from nightcat_blend.style.schema import sections
from nightcat_blend.style.section import Style
from nightcat_blend.style.themes import ThemeStyle, load_theme
from nightcat_maze.catalogue import KITS
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable
from nightcat_maze.theme_folders import OWN, ThemeFolder, shipped_themes
from nightcat_pipeline.engine.content import canonical, short_digest
from nightcat_pipeline.engine.links import override_digests

ArtPlanner = Callable[[ThemeStyle, list[Path]], list[Job]]
"""Every model, sound and image, given a theme and the folders that may have images."""


@dataclass(frozen=True)
class PlannedTheme:
    folder: ThemeFolder
    look: ThemeStyle
    record: BuiltTheme
    art: Mapping[str, Job]
    """Every job, by its name and with its places in the root."""
    jobs: list[Job]
    """Those that are its own."""

    def adopt(self, job: Job) -> Job:
        """The job, reading this theme's style and files."""
        return _adopted(job, self.look.style, self.record.files)


class ThemePlanner:
    def __init__(
        self, style: Style, overrides: Mapping[str, Path], folder: Path | None, art: ArtPlanner
    ) -> None:
        """The style's changes and the overrides, which are in `folder`, lie over every theme."""
        self._usual = load_style()
        self.changes = changes_between(self._usual, style)
        self._over_all = self.changes | {MODELS_TABLE: dict(style.models)}
        self._overrides, self._folder, self._art = overrides, folder, art
        self.themes: dict[str, PlannedTheme] = {}
        """By id, each after its parent."""

    def plan(self, folder: ThemeFolder) -> PlannedTheme:
        if folder.id not in self.themes:
            self.themes.setdefault(folder.id, self._plan(folder))
        theme = self.themes[folder.id]
        if not theme.folder.path.samefile(folder.path):
            both = " and ".join(printable(str(each.path)) for each in (theme.folder, folder))
            raise UserError(f"{both} would both be built into themes/{folder.id}. Rename one.")
        return theme

    def basis(self, record: BuiltTheme, ancestor: str) -> str:
        """A hash of all that a theme can have taken from a planned ancestor, or from the build."""
        above = self.themes[ancestor]
        files = {name: job.override for name in record.inherited if (job := above.art.get(name))}
        taken = [
            {name: above.look.style.values.get(name) for name in record.sections},
            {name: self._over_all.get(name) for name in record.sections},
            {name: path and override_digests(path) for name, path in files.items()},
            [name for name in self._overrides if f"models/{name}.glb" in record.files],
            [above.look.style.models, above.record.scenery, above.record.files, above.record.style],
        ]
        return short_digest(canonical(taken))

    def _plan(self, folder: ThemeFolder) -> PlannedTheme:
        parent = self.plan(folder.parent) if folder.parent else None
        look = load_theme(folder, self._usual).with_models(self._overrides)
        look = replace(look, style=changed(look.style, self._over_all))
        folders = [each.path.resolve() for each in reversed(folder.chain)]
        art = {
            job.name: replace(job, style=(job.style or look.style).only(job.sections))
            for job in self._art(look, [*folders, *filter(None, [self._folder])])
        }
        if parent is None:
            record = BuiltTheme(folder.name, None, look.scenery)
            return PlannedTheme(folder, look, record, art, list(art.values()))

        prefix, own = f"themes/{folder.id}/", dict[str, str]()
        differing = []
        for job in _without_other_kits(art.values(), look):  # Each comes after its inputs' makers.
            if job != parent.art.get(job.name) or any(given.path in own for given in job.inputs):
                own |= {place: prefix + place for place in job.outputs.values()}
                differing.append(job)
        files = parent.record.files | own
        jobs = [
            replace(
                _adopted(job, look.style, files),
                name=f"theme:{_label(folder)}:{job.name}",
                outputs={name: own[place] for name, place in job.outputs.items()},
            )
            for job in differing
        ]
        root = self.themes[folder.lineage[-1]].look.style
        style = in_game(changes_between(root, look.style))
        read = sorted({*style, *(name for job in jobs for name in job.sections)})
        inherited = [j.name for j in differing if j.override and j.override.parent != folders[-1]]
        record = BuiltTheme(
            folder.name,
            parent.folder.id,
            look.scenery,
            files,
            style,
            folder.stamp,
            tuple(read),
            tuple(inherited),
        )
        basis = {each: self.basis(record, each) for each in folder.lineage[1:]}
        record = structs.replace(record, basis=basis)
        return PlannedTheme(
            folder, look, record, {**parent.art, **{j.name: j for j in differing}}, jobs
        )


def in_game(tables: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    """Those that the game reads."""
    wanted = {name for name, section in sections().items() if section.IN_GAME}
    return {name: dict(table) for name, table in tables.items() if name in wanted}


def _without_other_kits(jobs: Iterable[Job], look: ThemeStyle) -> list[Job]:
    unused = {f"model:{kit}" for kit in KITS.values() if kit != look.scenery.kit}
    return [job for job in jobs if job.name not in unused]


def _label(folder: ThemeFolder) -> str:
    """Its name, unless a shipped theme has that too."""
    name = folder.id.removeprefix(OWN)
    return folder.id if name in shipped_themes() else name


def _adopted(job: Job, style: Style, files: Mapping[str, str]) -> Job:
    inputs = tuple(replace(given, replacement=files.get(given.path)) for given in job.inputs)
    return replace(job, style=job.style or style, inputs=inputs)
