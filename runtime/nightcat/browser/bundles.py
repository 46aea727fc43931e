"""The build as the site has it: in archives that are fetched when a level needs them."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from nightcat.browser.page import Page
from nightcat.games.registry import MODES, plugin_of
from nightcat.session.assets import Assets
from nightcat.session.build import MANIFEST, Build, shipped_build
from nightcat_maze.catalogue import KITS
from nightcat_maze.level import Level
from nightcat_maze.scenery import fingerprint
from nightcat_maze.scenery.themes import lineage_of, wall_themes

SHARED = "models"
"""The bundle of figures and props, which any level may ask for in mid-play."""


class SiteBuild(Build):
    """The page checks each download, and reads sounds and images by itself."""

    def has(self, name: str) -> bool:
        return name in self.manifest["files"]

    def file(self, name: str) -> Path:
        return self.folder / name


def site_assets() -> Assets:
    folder = shipped_build()
    return Assets((SiteBuild(folder, json.loads((folder / MANIFEST).read_bytes())),))


def bundle_of(place: str) -> str | None:
    """None for a sound or an image, as Python never waits for one."""
    path = PurePosixPath(place)
    if path.parts[0] == "levels" or (path.parts[0] == "themes" and path.suffix == ".glb"):
        return "/".join(path.parts[:2])
    if path.suffix != ".glb":
        return None
    kit = path.stem.removesuffix("_far")
    owners = (f"games/{game}" for game in MODES if path.stem in plugin_of(game).own_models)
    return f"kits/{kit}" if kit in KITS.values() else next(owners, SHARED)


def bundles_for(assets: Assets, level: Level) -> set[str]:
    """Raises UserError, for a level whose pack is damaged."""
    listed = assets.builds[-1].manifest["files"]
    places = (place for place in _places(assets.for_level(level), level) if place in listed)
    return {SHARED, *filter(None, map(bundle_of, places))}


def _places(assets: Assets, level: Level) -> Iterator[str]:
    """At least one in each bundle that it needs."""
    yield from (f"models/{name}.glb" for name in plugin_of(level.mode).own_models)
    walls = (assets.in_theme(lineage_of(level, name)) for name in wall_themes(level))
    for theme in (each.theme for each in (assets, *walls)):
        yield from (f"models/{theme.scenery.kit}.glb", *theme.files.values())
    wanted = fingerprint(assets.themed(level))
    for slug, entry in assets.builds[-1].manifest["levels"].items():
        if entry["fingerprint"] == wanted:
            yield f"levels/{slug}/level.glb"


class Bundles:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._here: set[str] = set()
        self._then: Callable[[], None] = lambda: None

    def fetch(self, assets: Assets, level: Level, then: Callable[[], None]) -> None:
        """The page shows the progress, and a failure. The player may give up there."""
        if missing := bundles_for(assets, level) - self._here:
            self._then = then
            self._page.call("files", "fetch", sorted(missing))
        else:
            then()

    def fetched(self, bundles: list[str]) -> None:
        self._here.update(bundles)
        then, self._then = self._then, lambda: None
        then()
