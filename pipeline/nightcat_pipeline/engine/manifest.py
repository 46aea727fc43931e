"""`manifest.json`: what a build folder holds, and what each file was made from."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from nightcat.session.assets import BuiltTheme
from nightcat.session.build import (
    GENERATOR,
    MANIFEST,
    MANIFEST_FORMAT,
    REBUILD,
    AssetError,
    Build,
    places,
)
from nightcat_pipeline.engine.content import canonical, digest, read_or_none, short_digest
from nightcat_pipeline.engine.recipe import Recipe
from nightcat_pipeline.engine.result import Result

_UNSAFE_PLACE = re.compile(r"(^|/)(\.{0,2})(/|$)|[\\:\0]")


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
    shapes: Mapping[str, str] = field(default_factory=dict)
    """The `[bake]` table and the props that it was baked with. With others it is not drawn."""


@dataclass(frozen=True)
class FileRecord:
    sha256: str
    bytes: int


class _StoredJob(msgspec.Struct):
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
        # A level's chunks share most of their ingredients, so each part is written once.
        ingredients: dict[str, Mapping[str, str]] = {}
        jobs = {}
        for name, record in self.jobs.items():
            parts = record.recipe.parts
            labels = {kind: short_digest(canonical(part)) for kind, part in parts.items()}
            ingredients |= {labels[kind]: part for kind, part in parts.items()}
            jobs[name] = {**vars(record), "recipe": labels}
        table = {
            **vars(self),
            "format": MANIFEST_FORMAT,
            "generator": GENERATOR,
            "jobs": jobs,
            "ingredients": ingredients,
        }
        return json.dumps(msgspec.to_builtins(table), indent=1, sort_keys=True).encode() + b"\n"

    @classmethod
    def from_table(cls, table: dict[str, Any]) -> "Manifest":
        manifest = msgspec.convert({**table, "jobs": {}}, cls)
        ingredients = msgspec.convert(table["ingredients"], dict[str, dict[str, str]])
        for name, job in msgspec.convert(table["jobs"], dict[str, _StoredJob]).items():
            if not set(job.outputs.values()) <= set(manifest.files):
                raise ValueError(f"an output of {name} is not listed")
            recipe = Recipe({kind: ingredients[label] for kind, label in job.recipe.items()})
            manifest.jobs[name] = JobRecord(
                recipe, job.outputs, job.level, job.notes, job.linked, job.theme
            )
        if not all(is_inside(place) for place in manifest.files):
            raise ValueError("a file is outside the build")
        return manifest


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
        self._by_key = {record.recipe.key: record for record in manifest.jobs.values()}

    @classmethod
    def open(cls, folder: Path) -> "Published":
        table = Build.open(folder).manifest
        try:
            return cls(folder, Manifest.from_table(table))
        except (msgspec.ValidationError, ValueError, LookupError) as error:
            complaint = f"{folder / MANIFEST} is damaged: its list of jobs cannot be read."
            raise AssetError(f"{complaint} {REBUILD}") from error

    @classmethod
    def open_or_empty(cls, folder: Path) -> "Published":
        try:
            return cls.open(folder)
        except AssetError:
            return cls(folder, Manifest(), lost_track=(folder / MANIFEST).exists())

    def read(self, place: str) -> bytes | None:
        """The file as it was built, or None if it is missing or damaged."""
        if place not in self.manifest.files:
            return None
        built = self.manifest.files[place].sha256
        for path in places(self.folder, place, built):
            data = read_or_none(path)
            if data is not None and digest(data) == built:
                return data
        return None

    def get(self, key: str) -> Result | None:
        record = self._by_key.get(key)
        if record is None:
            return None
        files = {}
        for name, place in record.outputs.items():
            if (data := self.read(place)) is None:
                return None
            files[name] = data
        return Result(files, record.notes, record.linked)
