"""The camera in play. It is higher than Night Cat Maze's, to show the floor of a corridor."""

from nightcat.scene.camera import Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.vectors import add
from nightcat_maze.space import CELL_SIZE

EYE, STEEP_EYE = (0.0, -11.0, 18.0), (0.0, -5.8, 24.0)
"""From its aim."""
AIM, TALL_AIM = (0.0, -1.2, 0.0), (0.0, 3.0, 0.0)
"""A wide window shows least to the south. In a tall one, the HUD covers the north."""
LEAST_ACROSS = 8.4 * CELL_SIZE
SHOTS = {
    (steep, tall): Shot(add(aim, eye), aim, least_across=LEAST_ACROSS)
    for steep, eye in ((False, EYE), (True, STEEP_EYE))
    for tall, aim in ((False, AIM), (True, TALL_AIM))
}


def play_shot(context: RenderContext) -> Shot:
    width, height = context.renderer.size
    return SHOTS[context.settings.steep_camera, height > width]
