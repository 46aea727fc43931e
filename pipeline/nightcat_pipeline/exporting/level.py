"""The whole level as a run begins, with the camera of its overview."""

from math import atan2, cos, dist, hypot, radians, sin
from typing import cast

from nightcat.desktop.renderer.point_shader import PointShader
from nightcat.desktop.renderer.renderer import PandaRenderer
from nightcat.desktop.studio import offscreen_context, whole_level
from nightcat.games.registry import MODES, plugin_of
from nightcat.scene.backend import Camera
from nightcat.scene.model_asset import Z_UP
from nightcat.session.assets import Assets
from nightcat.session.settings import Settings
from nightcat.sim.core import Setup
from nightcat_maze.level import Level
from nightcat_pipeline.exporting.document import Document
from nightcat_pipeline.exporting.halos import Halos
from nightcat_pipeline.exporting.models import Models
from nightcat_pipeline.exporting.scenery import add_scenery

WINDOW = (640, 360)
"""The camera is placed for a picture of this shape."""
NEAREST, FARTHEST = 0.1, 4.0
"""What the camera sees, as shares of its distance from the maze."""


def export_level(level: Level, assets: Assets) -> bytes:
    document = Document()
    with offscreen_context(assets, WINDOW) as context:
        context.settings = Settings(steady_light=True, reduced_motion=True)
        game = MODES[level.mode].new_game(Setup(level))
        world = whole_level(context, plugin_of(level.mode), game)
        world.scenery.show_all(world.camera)
        world.draw()
        scene, shader = world.scene, PointShader(cast(PandaRenderer, context.renderer))
        halos = Halos(scene, shader.locate)
        nodes = add_scenery(document, scene, shader, halos)
        nodes += Models(document, shader, halos).add_all(scene)
    nodes.append(_add_camera(document, scene.camera))
    background = "#" + bytes(round(255 * channel) for channel in scene.background).hex()
    scene_item = {"name": level.name, "nodes": nodes, "extras": {"background": background}}
    document.tree["scene"] = document.add("scenes", scene_item)
    return document.to_bytes()


def _add_camera(document: Document, camera: Camera) -> int:
    """An overview looks north, and down."""
    (x, y, z), distance = camera.eye, dist(camera.eye, camera.aim)
    half = atan2(camera.aim[2] - z, hypot(camera.aim[0] - x, camera.aim[1] - y)) / 2
    lens = {
        "yfov": radians(camera.field_of_view),
        "aspectRatio": WINDOW[0] / WINDOW[1],
        "znear": NEAREST * distance,
        "zfar": FARTHEST * distance,
    }
    node = {
        "name": "overview",
        "camera": document.add("cameras", {"type": "perspective", "perspective": lens}),
        "translation": (Z_UP @ camera.eye).tolist(),
        "rotation": [sin(half), 0, 0, cos(half)],
    }
    return document.add("nodes", node)
