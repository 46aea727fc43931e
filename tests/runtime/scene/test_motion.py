from itertools import pairwise

import numpy as np
import pytest

from nightcat.scene.backend import Anchor
from nightcat.sim.core import STAND, Command
from support.viewing import graph_of, staged

STEP = 1 / 60
HALL = ("#" * 14, "#C...S......G#", "#" * 14)


def test_the_ghost_turns_and_blends_over_several_frames(recording_context):
    game, view = staged(recording_context, *HALL)
    headings, walking = [view.ghost.heading], [0]
    for command in [Command(1, 0)] * 30 + [Command(-1, 0)] * 30 + [STAND] * 30:
        game.step([command])
        view.update(1, STEP)
        headings.append(view.ghost.heading)
        walking.append(sum(view.ghost.weights.get(clip, 0) for clip in ("walk", "flee")))
    assert headings[30] == pytest.approx(90, abs=2)
    assert headings[60] % 360 == pytest.approx(270, abs=2)
    assert max(abs(b - a) for a, b in pairwise(headings)) < 40
    assert walking[60] > 0.99 > 0.01 > walking[-1]
    assert max(abs(b - a) for a, b in pairwise(walking)) < 0.25


@pytest.mark.gl
@pytest.mark.parametrize("speed", [3.2, 6.9])
def test_a_planted_paw_stays_put_at_any_speed(context, speed):
    game, view = staged(context, *HALL)
    body, cat = game.cats[0], view.cats[0]
    paw = Anchor(cat.model, min(bone for bone in cat.asset.bones if "paw" in bone))
    track = []
    for _ in range(150):
        body.settle()
        body.x += speed * STEP
        cat.follow(body, 1, STEP)
        track.append(graph_of(view.world).locate(paw))
    x, _, height = np.array(track[40:]).T
    planted = height < height.min() + 0.02
    slips = np.abs(np.diff(x))[planted[1:] & planted[:-1]]
    assert len(slips) > 15
    assert np.median(slips) < 0.1 * speed * STEP


def test_the_ghost_rises_out_of_the_gate_on_winning(recording_context):
    game, view = staged(recording_context, "#######", "#C..SG#", "#######")
    while game.outcome is None:
        game.step([Command(1, 0)])
    view.update(1, 2)
    assert view.ghost.model.position[2] > view.gate.figure.asset.bounds()[1][2]


def test_props_are_chosen_a_frame_after_chunks_unless_the_camera_jumps(recording_context):
    game, view = staged(recording_context, "#" * 30, f"#S{'.*' * 13}G#", "#" * 30)
    scene, changes = view.world.scene, ""
    for _ in range(90):
        game.step([Command(1, 0)])
        chunks, props = scene.chunks, scene.props
        view.update(1, STEP)
        changes += "p" if props is not scene.props else "c" if chunks is not scene.chunks else "."
    assert changes.count("cp") == changes.count("p") > 3
    view.world.camera.cut()
    game.player.x += 30
    game.player.settle()
    props = scene.props
    view.update(1, STEP)
    assert props is not scene.props
