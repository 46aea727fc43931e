"""Finds the files, the style and the bake that a level is drawn with, among several builds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from nightcat.session.build import (
    GENERATOR,
    MANIFEST,
    REBUILD,
    AssetError,
    Build,
    manifest_text,
    shipped_build,
)
from nightcat.session.json_text import checked
from nightcat.session.packs.files import art_of
from nightcat.session.style_table import StyleTable
from nightcat_maze.level import Level
from nightcat_maze.modes import ROOT_THEME
from nightcat_maze.problems import printable
from nightcat_maze.scenery.themes import Theme, ThemedLevel, lineage_of, theme_name, wall_themes


class BuiltTheme(Struct, frozen=True):
    """A theme as a manifest has it, with all that it inherits."""

    name: str
    extends: str | None
    scenery: Theme
    files: dict[str, str] = {}
    """The place of each file that it has in another's stead, by that other's."""
    style: dict[str, dict[str, Any]] = {}
    """The values that the game reads, where they differ from the build's."""
    stamp: str = ""
    """Of the folder that it was built from."""
    sections: tuple[str, ...] = ()
    inherited: tuple[str, ...] = ()
    """The sections of the style that it read, and the jobs that it ran on a file not its own."""
    basis: dict[str, str] = {}
    """For each ancestor, a hash of what that had of those."""


@dataclass(frozen=True)
class Bake:
    """A level's baked files."""

    build: Build
    slug: str

    def file(self, name: str) -> Path:
        return self.build.file(f"levels/{self.slug}/{name}")

    @property
    def is_whole(self) -> bool:
        files = self.build.manifest["files"]
        own = [name for name in files if name.startswith(f"levels/{self.slug}/")]
        return bool(own) and all(map(self.build.has, own))


@dataclass(frozen=True)
class Assets:
    """Several builds seen as one, and in one theme: the first that has a file gives it."""

    builds: tuple[Build, ...]
    theme_id: str = ROOT_THEME
    pack: Build | None = None
    """The art that came with the level. It is before all the builds, but for no other level."""

    @classmethod
    def find(cls, folder: Path | None = None) -> "Assets":
        """`folder`, or else `./build` if it is ours, backed by the build that the game ships."""
        shipped = shipped_build()
        if folder is None and _claims_to_be_ours(Path("build")):
            folder = Path("build")
        builds = [] if folder is None else [Build.open(folder.resolve())]
        if not builds or (builds[0].folder != shipped and (shipped / MANIFEST).exists()):
            builds.append(Build.open(shipped))
        return cls(tuple(builds))

    def for_level(self, level: Level) -> "Assets":
        """In the level's theme, or else in its nearest ancestor that is built."""
        pack = art_of(level.pack) if level.pack else None
        assets = replace(self, pack=pack).in_theme(lineage_of(level))
        return self if (assets.theme_id, assets.pack) == (self.theme_id, self.pack) else assets

    def in_theme(self, lineage: Sequence[str]) -> "Assets":
        built = (name for name in lineage if self._with_theme(name))
        return replace(self, theme_id=next(built, ROOT_THEME))

    def themed(self, level: Level) -> ThemedLevel:
        walls = {name: self.in_theme(lineage_of(level, name)) for name in wall_themes(level)}
        scenery = {name: assets.theme.scenery for name, assets in walls.items()}
        return ThemedLevel(level, self.theme.scenery, scenery)

    def unbuilt_themes(self, level: Level) -> str:
        """A sentence for each theme of the level that is not drawn as its folder has it."""
        sentences = []
        for name in dict.fromkeys((theme_name(level), *wall_themes(level))):
            lineage = lineage_of(level, name)
            if (drawn := self.in_theme(lineage)).theme_id != lineage[0]:
                sentences.append(
                    f"The theme {printable(name)} is not built here, "
                    f"so {printable(drawn.theme.name)} is drawn in its place."
                )
            elif level.stamps.get(lineage[0]) not in (None, drawn.theme.stamp):
                sentences.append(
                    f"The theme {printable(name)} is drawn as it was last built, "
                    "which was before an edit, or from another folder of that name."
                )
        return " ".join(sentences)

    @cached_property
    def theme(self) -> BuiltTheme:
        if not (builds := self._with_theme(self.theme_id)):
            raise AssetError(f"{self.builds[0].folder} has no theme {self.theme_id}. {REBUILD}")
        theme = checked(builds[0].manifest["themes"][self.theme_id], BuiltTheme)
        if not isinstance(theme, BuiltTheme):
            path = builds[0].folder / MANIFEST
            raise AssetError(
                f"{path} is damaged: its theme {self.theme_id} cannot be read. {REBUILD}"
            )
        return theme

    def file(self, name: str) -> Path:
        place = self.theme.files.get(name, name)
        listing = [build for build in self._every_build if place in build.manifest["files"]]
        if not listing:
            raise AssetError(f"{self.builds[0].folder} has no {place}. {REBUILD}")
        return next((build for build in listing if build.has(place)), listing[-1]).file(place)

    def names(self) -> set[str]:
        """Of every file that it offers."""
        return {name for build in self._every_build for name in build.manifest["files"]}

    def paths(self) -> Iterator[Path]:
        """Every file that might be read."""
        for build in self.builds:
            names = (MANIFEST, *build.parts, *build.manifest["files"])
            yield from (build.folder / name for name in names)

    def model(self, name: str) -> Path:
        return self.file(f"models/{name}.glb")

    def sound(self, name: str) -> Path:
        return self.file(f"sounds/{name}.flac")

    def style(self, section: str) -> dict[str, Any]:
        """One table of the style, with colours as linear RGB."""
        tables = [(b, b.manifest["style"].get(section, {})) for b in reversed(self._every_build)]
        if own := self.theme.style.get(section):
            tables.append((self._with_theme(self.theme_id)[0], own))
        values = {key: value for _, table in tables for key, value in table.items()}
        if not values:
            raise AssetError(f"{self.builds[0].folder} has no style [{section}]. {REBUILD}")

        def damage(key: str, wanted: str) -> AssetError:
            giving = (build for build, table in reversed(tables) if key in table)
            path = next(giving, self.builds[-1]).folder / MANIFEST
            return AssetError(f"{path} is damaged: {section}.{key} should be {wanted}. {REBUILD}")

        return StyleTable(values, damage)

    def bake(self, fingerprint: str) -> Bake | None:
        """The bake of exactly this scenery, whatever its level was called."""
        for build in self._every_build:
            for slug, entry in build.manifest["levels"].items():
                if entry.get("fingerprint") == fingerprint and self.fits(entry):
                    bake = Bake(build, slug)
                    # With no other build behind it, a file that is missing must be reported.
                    if build is self.builds[-1] or bake.is_whole:
                        return bake
        return None

    def fits(self, entry: Mapping[str, Any]) -> bool:
        """Whether a manifest's level was baked under this moon, and with props of these shapes."""
        shapes = checked(entry.get("shapes"), dict[str, list[float]])
        return (
            shapes is not None
            and entry.get("moon") == self.style("bake")
            and all(self._has_shape(name, shape) for name, shape in shapes.items())
        )

    @property
    def _every_build(self) -> tuple[Build, ...]:
        return (self.pack, *self.builds) if self.pack else self.builds

    def _with_theme(self, name: str) -> list[Build]:
        return [build for build in self._every_build if name in build.manifest["themes"]]

    def _has_shape(self, name: str, shape: list[float]) -> bool:
        # Here, so that --help loads no numpy.
        from nightcat.session.glb import MALFORMED, Glb
        from nightcat.session.shapes import are_alike, measures

        if self.theme.files.get(name, name) not in self.names():
            return False
        path = self.file(name)
        try:
            return are_alike(measures(Glb.parse(path.read_bytes())), shape)
        except MALFORMED as error:
            raise AssetError(f"{path} cannot be loaded ({error!r}). {REBUILD}") from error


def _claims_to_be_ours(folder: Path) -> bool:
    # Not parsed: a damaged manifest of ours must be reported, and another tool's passed over.
    try:
        return GENERATOR in manifest_text(folder)
    except OSError:
        return False
