"""Photographs models and levels with the game's own renderer."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import atan, degrees, hypot, radians, tan

from PIL import Image

from nightcat.desktop.renderer.models import bounds_of
from nightcat.desktop.window import capture, open_window
from nightcat.scene.camera import FIELD_OF_VIEW, PLAY_SHOT, Shot
from nightcat.scene.character import Character
from nightcat.scene.figure import Figure
from nightcat.scene.lantern import Lantern
from nightcat.scene.overview import middle_of, overview_shot
from nightcat.scene.stage import Stage
from nightcat.scene.world import World
from nightcat.session.assets import Assets
from nightcat_maze.level import Level
from nightcat_maze.space import cell_centre, to_z_up

FLOOR = Level(("S" + "." * 14, *["." * 15] * 13, "." * 14 + "G"))
MARK = cell_centre((7, 7))
LANTERN_OFFSET = (2.2, 2.6, 1.6)
EYE_LEVEL = (0.0, -18.0, 3.5)
FRAMING = 0.74
REFERENCE_HEIGHT = 720
OVERVIEW_PITCH = 60.0
OVERVIEW_MARGIN = 0.09
"""Of the picture's height."""
LIGHTS = ("moon", "shade", "candle", "gate")


@contextmanager
def photo_stage(assets: Assets, size: tuple[int, int], quality: str = "high") -> Iterator[Stage]:
    """A stage that needs no display."""
    base = open_window(size, offscreen=True)
    try:
        yield Stage(base, assets, quality)
    finally:
        base.destroy()


class Sitter:
    """One model, alone on a floor."""

    def __init__(self, world: World, lantern: Lantern, name: str) -> None:
        self._world, self._lantern = world, lantern
        model = world.stage.model(name)
        has_clips = not model.find("**/+AnimBundleNode").is_empty()
        self._rigged = Character(world, name, turn_rate=0) if has_clips else None
        self.figure = self._rigged or Figure(world, name)
        self.clips = self._rigged.rig.clips if self._rigged else []
        low, high = bounds_of(model)
        lift = max(0.0, -low.z)
        self.figure.place(*MARK, lift)
        self._middle = lift + (low.z + high.z) / 2
        self._size = max(high - low)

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
        self.figure.node.set_h(heading)
        if self._rigged:
            self._rigged.rig.pose({clip: 1}, {clip: phase})
        east, north, up = PLAY_SHOT.eye if from_above else EYE_LEVEL
        spread = FRAMING * self._size / hypot(north, up)
        if life_size:
            share = self._world.stage.base.win.get_y_size() / REFERENCE_HEIGHT
            spread = tan(radians(FIELD_OF_VIEW / 2)) * share
        shot = Shot(
            (east, north, up + self._middle), (0, 0, self._middle), 2 * degrees(atan(spread))
        )
        self._world.camera.cut()
        self._world.update(0, MARK, shot)
        east, south, height = LANTERN_OFFSET
        self._lantern.shine(*to_z_up(MARK[0] + east, MARK[1] + south, height), share=0.5)
        return capture(self._world.stage.base)


class Studio:
    def __init__(self, stage: Stage) -> None:
        self._world = World(stage, FLOOR, use_bake=False)
        self._lantern = self._world.lanterns.add()
        self._world.update(0, MARK, PLAY_SHOT)

    @contextmanager
    def sitting(self, name: str) -> Iterator[Sitter]:
        sitter = Sitter(self._world, self._lantern, name)
        yield sitter
        sitter.figure.destroy()

    def destroy(self) -> None:
        self._world.destroy()


def level_pictures(stage: Stage, level: Level) -> tuple[dict[str, Image.Image], bool]:
    """The whole level under all its light, then under each layer alone; and whether it is baked."""
    world = World(stage, level, overview=True)
    gate = Figure(world, "gate")
    markers = [(gate, level.gate), *((Figure(world, "fish"), cell) for cell in level.fish)]
    width, height = stage.base.win.get_size()
    margin = OVERVIEW_MARGIN * height
    shot = overview_shot(level, (width, height), (margin, margin, margin, margin), OVERVIEW_PITCH)
    world.update(0, middle_of(level), shot)
    for figure, cell in markers:
        figure.place(*cell_centre(cell), 0 if figure is gate else 1)
    pictures = {}
    layers = {"all": LIGHTS, "moon": ("moon",), "candles": ("candle",), "gate": ("gate",)}
    for name, lit in layers.items():
        for light in LIGHTS:
            world.night.dim(light, float(light in lit))
        pictures[name] = capture(stage.base)
    world.destroy()
    return pictures, world.scenery.baked
