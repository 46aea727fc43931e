"""Where the camera stands, and how the hero makes up for its steepness."""

from math import radians, sin

from nightcat.scene.camera import LEAST_ACROSS, Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.character import Character
from nightcat.scene.staging import corners_round
from nightcat.ui.screens.stage import staged, title_room

FIELD_OF_VIEW = 46.0
"""The same in every shot, since the camera eases only its place."""
PLAY_SHOT = Shot((0, -8.0, 33.0), field_of_view=FIELD_OF_VIEW, least_across=LEAST_ACROSS)
ENDING_SHOT = Shot((0.0, -7.0, 15.0), field_of_view=FIELD_OF_VIEW)
TITLE_EYE, TITLE_AIM = (0.0, -12.0, 7.0), (0.7, 0.0, 2.5)
TITLE_SUBJECT = [*corners_round((0, 0, 0), 2.0, 3.2), *corners_round((3.9, 1.6, 0), 2.0, 4.0)]
"""The hero, and Blinky where it lurks."""
DRIFT, DRIFT_SPEED = 0.9, 0.17
CHEAT = 40.0
"""Degrees. Walking east or west, it keeps its face this much toward the camera."""
LEAN = 38.0
"""Degrees. From almost overhead the hero would be all scalp, so it leans back."""
EAST_LEAN = 15.0
"""Facing east its lantern is to the north, and would be tipped into the wall."""


def title_shot(context: RenderContext, seconds: float) -> Shot:
    drift = DRIFT * sin(DRIFT_SPEED * seconds)
    shot = Shot((TITLE_EYE[0] + drift, *TITLE_EYE[1:]), TITLE_AIM, FIELD_OF_VIEW)
    return staged(context, title_room, shot, TITLE_SUBJECT)


def lean_back(hero: Character, share: float) -> None:
    """Tip its top to the north, whichever way it faces. Call it after `animate`."""
    east = sin(radians(hero.heading))
    lean = LEAN + (EAST_LEAN - LEAN) * max(east, 0)
    hero.turn(hero.heading - CHEAT * share * east, -lean * share)
