"""Photographs models and levels with the game's own renderer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import atan, degrees, hypot, radians, tan
from typing import Any, cast

from PIL import Image

from nightcat.app.run import VIEW_SETTLE_SECONDS
from nightcat.desktop.renderer.renderer import PandaRenderer
from nightcat.desktop.window import capture, open_window
from nightcat.scene.backend import Lantern
from nightcat.scene.camera import FIELD_OF_VIEW, PLAY_SHOT, Shot, middle_of, overview_shot
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.figure import Figure
from nightcat.scene.quality import QUALITIES
from nightcat.scene.world import World
from nightcat.session.assets import Assets
from nightcat.session.settings import Settings
from nightcat.ui.plugin import Plugin
from nightcat_maze.level import Level
from nightcat_maze.scenery.themes import theme_name
from nightcat_maze.space import cell_centre, to_z_up

FLOOR = Level(("S" + "." * 14, *["." * 15] * 13, "." * 14 + "G"))
MARK = cell_centre((7, 7))
LANTERN_OFFSET = (2.2, 2.6, 1.6)
EYE_LEVEL = (0.0, -18.0, 3.5)
FRAMING = 0.74
BULK = 0.72
"""Of its diagonal. Seen from above, a crate fills more of a picture than its longest side."""
REFERENCE_HEIGHT = 720
OVERVIEW_PITCH = 60.0
OVERVIEW_MARGIN = 0.09
"""Of the picture's height."""
WORKING_LIGHT = (0.75, 0.55, 0.5, 0.0)
"""In place of the shade, in an overview of a game that is played in the dark."""
LIGHTS = ("moon", "shade", "candle", "gate")
LAYERS = {"all": LIGHTS, "moon": ("moon",), "candles": ("candle",), "gate": ("gate",)}


@contextmanager
def offscreen_context(
    assets: Assets, size: tuple[int, int], quality: str = "high"
) -> Iterator[RenderContext]:
    """It needs no display."""
    base = open_window(size, offscreen=True)
    try:
        yield RenderContext(PandaRenderer(base), assets, QUALITIES[quality], Settings())
    finally:
        base.destroy()


def photograph(world: World) -> Image.Image:
    world.draw()
    return capture(cast(PandaRenderer, world.context.renderer).base)


def whole_level(usual: RenderContext, plugin: Plugin, game: Any) -> World:
    """A game as it now stands, seen from above with nothing hidden by its distance."""
    context = RenderContext(usual.renderer, usual.assets, usual.quality, usual.settings)
    context.whole_level = True
    view = plugin.view(context, game)
    view.update(1, VIEW_SETTLE_SECONDS)
    if not view.world.atmosphere.moonlit:
        view.world.scene.uniforms["shade_light"] = WORKING_LIGHT
    return view.world


class Subject:
    """One model, alone on a floor."""

    def __init__(self, world: World, lantern: Lantern, name: str) -> None:
        self._world, self._lantern = world, lantern
        self.figure = Figure(world, name)
        self.clips = sorted(self.figure.asset.clips)
        low, high = self.figure.asset.bounds()
        lift = max(0.0, -low[2])
        self.figure.place(*MARK, lift)
        self._middle = lift + (low[2] + high[2]) / 2
        sides = [top - bottom for bottom, top in zip(low, high, strict=True)]
        self._size = max(*sides, BULK * hypot(*sides))

    def photograph(
        self,
        *,
        heading: float = 0,
        from_above: bool = True,
        life_size: bool = False,
        clip: str = "idle",
        phase: float = 0,
    ) -> Image.Image:
        """`life_size` gives it as many pixels as the game does in a window 720 high."""
        self.figure.turn(heading)
        if self.clips:
            self.figure.model.clips = {clip: (1, phase % 1)}
        east, north, up = PLAY_SHOT.eye if from_above else EYE_LEVEL
        spread = FRAMING * self._size / hypot(north, up)
        if life_size:
            share = self._world.context.renderer.size[1] / REFERENCE_HEIGHT
            spread = tan(radians(FIELD_OF_VIEW / 2)) * share
        shot = Shot(
            (east, north, up + self._middle), (0, 0, self._middle), 2 * degrees(atan(spread))
        )
        self._world.camera.cut()
        self._world.update(0, MARK, shot)
        east, south, height = LANTERN_OFFSET
        self._world.shine(self._lantern, to_z_up(MARK[0] + east, MARK[1] + south, height), 0.5)
        return photograph(self._world)


class Studio:
    def __init__(self, context: RenderContext, like: Level = FLOOR) -> None:
        """Its models, floor and light are those of the theme that `like` is in."""
        floor = replace(FLOOR, theme=theme_name(like), lineages=like.lineages, pack=like.pack)
        self._world = World(context, floor, use_bake=False)
        self._lantern = self._world.add_lantern()
        self._world.update(0, MARK, PLAY_SHOT)

    @contextmanager
    def subject_of(self, name: str) -> Iterator[Subject]:
        subject = Subject(self._world, self._lantern, name)
        yield subject
        subject.figure.destroy()


def level_pictures(
    context: RenderContext,
    level: Level,
    layers: Iterable[str] = tuple(LAYERS),
    pitch: float = OVERVIEW_PITCH,
) -> tuple[dict[str, Image.Image], bool]:
    """The whole level under all its light, then under each layer alone; and whether it is baked."""
    world = World(context, level, overview=True)
    gate = Figure(world, "gate")
    markers = [(gate, level.gate), *((Figure(world, "fish"), cell) for cell in level.fish)]
    width, height = context.renderer.size
    margin = OVERVIEW_MARGIN * height
    shot = overview_shot(level, (width, height), (margin, margin, margin, margin), pitch)
    world.update(0, middle_of(level), shot)
    for figure, cell in markers:
        figure.place(*cell_centre(cell), 0 if figure is gate else 1)
    pictures = {}
    for name in layers:
        for light in LIGHTS:
            world.atmosphere.dim(light, float(light in LAYERS[name]))
        pictures[name] = photograph(world)
    return pictures, world.scenery.baked
