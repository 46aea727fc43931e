"""`manifest.json` and its parts: what a build folder holds, and what each file was made from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from nightcat.session.assets import BuiltTheme
from nightcat.session.build import (
    FIRST_FORMAT,
    GENERATOR,
    IN_PART,
    JOBS_PART,
    MANIFEST,
    MANIFEST_FORMAT,
    REBUILD,
    AssetError,
    Build,
    part_place,
    places,
)
from nightcat.session.json_text import parse_json
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.content import canonical, digest, read_or_none
from nightcat_pipeline.engine.manifest_lines import (
    Ingredient,
    JobLine,
    Output,
    ingredients_of,
    to_lines,
)
from nightcat_pipeline.engine.recipe import Recipe
from nightcat_pipeline.engine.result import Result

_UNSAFE_PLACE = re.compile(r"(^|/)(\.{0,2})(/|$)|[\\:\0]")
_SUMMARIES = {"levels": ("fingerprint", "quality"), "themes": ("name",)}
"""What manifest.json repeats of a record that is in a part."""


@dataclass(frozen=True)
class JobRecord:
    recipe: Recipe
    outputs: Mapping[str, str]
    level: str | None
    """The slug of the level that it belongs to; None if every level shares it."""
    notes: tuple[str, ...]
    linked: Mapping[str, str]
    theme: str | None = None
    """The id of the theme that it belongs to."""


@dataclass(frozen=True)
class LevelRecord:
    fingerprint: str | None
    """None while only some of its jobs are current, so that the game passes the bake over."""
    quality: str
    layout: Mapping[str, Any] | None
    """The grid, mode and seed of a level that is not shipped, since its file's path is not kept."""
    themes: tuple[str, ...] = ()
    """The ids of its theme, and then of those that it takes walls from."""
    moon: Mapping[str, Any] = field(default_factory=dict)
    shapes: Mapping[str, list[float]] = field(default_factory=dict)
    """The `[bake]` table and the props that it was baked with. With others it is not drawn."""
    scenery: str = ""
    """Tells a build that does not have the level's file when its themes have outdated it."""


@dataclass(frozen=True)
class FileRecord:
    sha256: str
    bytes: int


class _FirstFormatJob(msgspec.Struct):
    recipe: dict[str, str]
    """Each part's label among the manifest's `ingredients`."""
    outputs: dict[str, str]
    level: str | None
    notes: tuple[str, ...]
    linked: dict[str, str]
    theme: str | None = None


@dataclass
class Manifest:
    """The same for the same inputs: it holds no time and no path outside the build."""

    files: dict[str, FileRecord] = field(default_factory=dict)
    levels: dict[str, LevelRecord] = field(default_factory=dict)
    themes: dict[str, BuiltTheme] = field(default_factory=dict)
    jobs: dict[str, JobRecord] = field(default_factory=dict)
    style: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    """The sections that the game reads."""
    style_changes: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The values by which `--style` differed from the shipped style."""
    own_overrides: bool = False
    """`--overrides` named a folder other than the usual one."""

    def to_bytes(self) -> bytes:
        """manifest.json alone, which is all of a manifest with no job, level or theme."""
        return self.to_files()[MANIFEST]

    def to_files(self) -> dict[str, bytes]:
        """manifest.json and its parts, by place."""
        root: dict[str, Any] = {"generator": GENERATOR, "format": MANIFEST_FORMAT} | vars(self)
        root |= {"files": dict(self.files), "levels": {}, "themes": {}}
        del root["jobs"]
        parts: dict[str, dict[str, Any]] = {}
        for kind, keys in _SUMMARIES.items():
            for name, record in getattr(self, kind).items():
                root[kind][name] = {key: getattr(record, key) for key in keys} | {IN_PART: True}
                parts[part_place(kind, name)] = {"record": record, "files": {}}
        for name, job in self.jobs.items():
            place = part_place(
                *(("levels", job.level) if job.level else ("themes", job.theme or ""))
            )
            if place in parts:
                parts[place]["files"] |= {p: root["files"].pop(p) for p in job.outputs.values()}
            part = parts.setdefault(place if place in parts else JOBS_PART, {})
            part.setdefault("jobs", {})[name] = self.line(job)
            part.setdefault("ingredients", {}).update(ingredients_of(job.recipe))
        texts = {
            place: to_lines({"generator": GENERATOR, "part": place, **part})
            for place, part in parts.items()
        }
        root["files"] |= {place: FileRecord(digest(t), len(t)) for place, t in texts.items()}
        return {**texts, MANIFEST: to_lines(root)}

    def line(self, job: JobRecord) -> JobLine:
        outputs = {name: Output(p, **vars(self.files[p])) for name, p in job.outputs.items()}
        labels = " ".join(ingredients_of(job.recipe))
        return JobLine(
            job.recipe.key, outputs, labels, job.level, job.theme, job.notes, dict(job.linked)
        )

    def add(self, name: str, line: JobLine, recipe: Recipe) -> None:
        outputs = {file: output.place for file, output in line.outputs.items()}
        self.jobs[name] = JobRecord(
            recipe, outputs, line.level, line.notes, line.linked, line.theme
        )
        self.files |= {o.place: FileRecord(o.sha256, o.bytes) for o in line.outputs.values()}

    @classmethod
    def of(cls, build: Build, parts: Mapping[str, str]) -> "Manifest":
        """`parts` has each one's text. Raises ValueError or LookupError."""
        manifest = msgspec.convert({**build.manifest, "jobs": {}}, cls)
        listed = dict(manifest.files)
        if build.manifest["format"] == FIRST_FORMAT:
            manifest.jobs = _first_format_jobs(build.manifest)
        for text in parts.values():
            part = msgspec.convert(parse_json(text), _Part)
            for name, line in part.jobs.items():
                if (recipe := line.read_recipe(part.ingredients)) is None:
                    raise ValueError(f"the recipe of {name} is not whole")
                manifest.add(name, line, recipe)
        outputs = [place for job in manifest.jobs.values() for place in job.outputs.values()]
        if manifest.files != listed or not listed.keys() >= set(outputs):
            raise ValueError("an output is not listed")
        owners = [part_place(kind, name) for kind in _SUMMARIES for name in getattr(manifest, kind)]
        if not all(is_inside(place) for place in (*listed, *parts, *owners)):
            raise ValueError("a file is outside the build")
        return manifest


class _Part(msgspec.Struct):
    jobs: dict[str, JobLine] = {}
    ingredients: dict[str, Ingredient] = {}


def _first_format_jobs(table: Mapping[str, Any]) -> dict[str, JobRecord]:
    ingredients = msgspec.convert(table["ingredients"], dict[str, dict[str, str]])
    jobs = {}
    for name, job in msgspec.convert(table["jobs"], dict[str, _FirstFormatJob]).items():
        recipe = Recipe({kind: ingredients[label] for kind, label in job.recipe.items()})
        jobs[name] = JobRecord(recipe, job.outputs, job.level, job.notes, job.linked, job.theme)
    return jobs


def is_inside(place: str) -> bool:
    """Whether a path from a file that anyone can edit is safe to join to the build folder."""
    return not _UNSAFE_PLACE.search(place)


class Published:
    """A build folder as it stands. Its files can stand in for the cache."""

    def __init__(self, folder: Path, manifest: Manifest, lost_track: bool = False) -> None:
        self.folder = folder
        self.lost_track = lost_track
        """It has a manifest, but too damaged to say which files a build wrote."""
        self.manifest = manifest
        self.format = MANIFEST_FORMAT
        self.parts: list[str] = []
        self.missing_parts: list[str] = []
        self.mixed: set[tuple[str, str]] = set()
        """The `levels` and `themes` that have files of two branches."""
        self.written = {(place, entry.sha256) for place, entry in manifest.files.items()}
        """Places, each with the hash of a file that a build put there."""
        self.lines: dict[str, list[JobLine]] = {}
        """By key, every result that may be here."""
        self._contents: dict[tuple[str, str], bytes] = {}
        for job in manifest.jobs.values():
            self.learn(manifest.line(job))

    @classmethod
    def open(cls, folder: Path) -> "Published":
        build = Build.open(folder)
        texts = {place: text for place in build.parts if (text := build.part_text(place))}
        try:
            published = cls(folder, Manifest.of(build, texts))
        except (msgspec.ValidationError, ValueError, LookupError) as error:
            complaint = f"{folder / MANIFEST} is damaged: its list of jobs cannot be read."
            raise AssetError(f"{complaint} {REBUILD}") from error
        published.format, published.parts = build.manifest["format"], list(texts)
        published.missing_parts = [place for place in build.parts if place not in texts]
        published.lost_track = any((folder / p).parent.exists() for p in published.missing_parts)
        published.written |= {(place, build.parts[place]) for place in texts}
        return published

    @classmethod
    def open_or_empty(cls, folder: Path) -> "Published":
        try:
            return cls.open(folder)
        except AssetError:
            return cls(folder, Manifest(), lost_track=(folder / MANIFEST).exists())

    def learn(self, line: JobLine) -> None:
        self.lines.setdefault(line.key, []).append(line)
        self.written |= {(output.place, output.sha256) for output in line.outputs.values()}

    def read(self, place: str) -> bytes | None:
        """The file as it was built, or None if it is missing or damaged."""
        entry = self.manifest.files.get(place)
        return self._read(place, entry.sha256) if entry else None

    def get(self, key: str) -> Result | None:
        for line in self.lines.get(key, ()):
            found = {name: self._read(o.place, o.sha256) for name, o in line.outputs.items()}
            files = {name: data for name, data in found.items() if data is not None}
            if files.keys() == found.keys():
                return Result(files, line.notes, line.linked)
        return None

    @cached_property
    def tools(self) -> list[Mapping[str, str]]:
        """Each supported Blender, with its device, that made anything here."""
        used = {
            canonical(job.recipe.tools): job.recipe.tools for job in self.manifest.jobs.values()
        }
        return [used[k] for k in sorted(used) if blender.is_supported(used[k].get("Blender", ""))]

    def _read(self, place: str, built: str) -> bytes | None:
        if (place, built) not in self._contents:
            for data in map(read_or_none, places(self.folder, place, built)):
                if data is not None and digest(data) == built:
                    self._contents[place, built] = data
                    break
        return self._contents.get((place, built))
