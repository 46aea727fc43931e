"""Where the camera stands, and how the hero makes up for its steepness."""

from math import radians, sin

from nightcat.scene.camera import LEAST_ACROSS, Shot
from nightcat.scene.figures.character import Character

FIELD_OF_VIEW = 46.0
"""The same in every shot, since the camera eases only its place."""
PLAY_SHOT = Shot((0, -8.0, 33.0), field_of_view=FIELD_OF_VIEW, least_across=LEAST_ACROSS)
ENDING_EYE, ENDING_SIDESTEP = (0.0, -7.0, 15.0), 3.9
"""The sidestep is for each unit of the window's aspect ratio: it clears the ending's panel."""
TITLE_EYE, TITLE_AIM = (0.0, -14.5, 8.0), (0.7, 0.0, 2.5)
DRIFT, DRIFT_SPEED = 0.9, 0.17
CHEAT = 40.0
"""Degrees. Walking east or west, it keeps its face this much toward the camera."""
LEAN = 38.0
"""Degrees. From almost overhead the hero would be all scalp, so it leans back."""


def title_shot(seconds: float) -> Shot:
    drift = DRIFT * sin(DRIFT_SPEED * seconds)
    return Shot((TITLE_EYE[0] + drift, *TITLE_EYE[1:]), TITLE_AIM, FIELD_OF_VIEW)


def ending_shot(aspect: float) -> Shot:
    aside = ENDING_SIDESTEP * aspect
    return Shot((ENDING_EYE[0] + aside, *ENDING_EYE[1:]), (aside, 0, 0), FIELD_OF_VIEW)


def lean_back(hero: Character, share: float) -> None:
    """Tip its top to the north, whichever way it faces. Call it after `animate`."""
    hero.turn(hero.heading - CHEAT * share * sin(radians(hero.heading)), -LEAN * share)
