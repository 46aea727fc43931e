"""At low quality the hero is drawn again, at the window's resolution."""

from dataclasses import replace

import numpy as np
import pytest

from nightcat.scene.camera import Shot
from nightcat.scene.quality import QUALITIES
from support.viewing import GREEN, SETTLED, frame, staged

pytestmark = pytest.mark.gl

CLOSE = Shot((1, -6, 6), (1, 0, 0))
LOW = QUALITIES["low"]


def pictures(context, view, shot):
    """Blurred, sharpened, and wholly at the window's resolution."""
    model, ball = view.ghost.model, view.ghost.model.sharp
    view.world.update(SETTLED, (view.ghost.x, view.ghost.z), shot)
    for model.sharp, resolution in ((None, 0.5), (ball, 0.5), (ball, 1)):
        view.world.scene.quality = replace(LOW, resolution=resolution)
        yield frame(view.world)


@pytest.mark.parametrize("fog_bank", [None, (0.3, 0.3, 0.5, 2.0)])
def test_the_hero_is_as_at_full_resolution_and_nothing_else_changes(context, fog_bank):
    context.quality = LOW
    _, view = staged(context, ".....", "..S..", ".....", "....G")
    view.world.scene.fog_bank = fog_bank
    blurred, sharpened, whole = pictures(context, view, CLOSE)
    changed = (blurred != sharpened).any(axis=2)
    before, after = (np.abs(each - whole)[changed].mean() for each in (blurred, sharpened))
    assert 300 < changed.sum() < 0.03 * changed.size
    assert after < 1.5 < 5 < before


def test_a_wall_still_hides_a_sharp_hero(context):
    context.quality = LOW
    _, view = staged(context, ".....", "..S..", "#####", "....G")
    view.ghost.model.flash = GREEN
    blurred, sharpened, _ = pictures(context, view, Shot((0, -12, 2.5)))
    assert np.abs(blurred - sharpened).max() < 2
