"""What the view does with the ghost, the gate and the fish, without drawing them."""

from math import dist

import numpy as np
import pytest

from nightcat.games.night_cat.sim import EventKind
from nightcat.scene.hunt.knots import LIT, MOST, Wreath, knots
from nightcat.scene.sprites import Shape
from nightcat.sim.core import Command
from support.viewing import SETTLED, gap_to_walls, play, sprites_of, staged

HALL = ("#" * 14, "#C.....S...FG#", "#" * 14)
WREATH = Wreath((0, 0, 1), 1, (0, 0, 1))
CORNERED = {
    "dead end": ("#########", "#GF.C..S#", "#########"),
    "north end": ("###", "#S#", "#.#", "#C#", "#F#", "#G#", "###"),
    "room": ("#####", "#...#", "#.S.#", "##.##", "##C##", "#GF.#", "#####"),
}


def weight(view, clip):
    return view.ghost.weights.get(clip, 0)


def test_the_ghost_cowers_and_flees_while_a_cat_is_near(recording_context):
    game, view = staged(recording_context, *HALL)
    assert weight(view, "idle") > 0.99
    game.cats[0].x = game.player.x - 6
    view.update(1, SETTLED)
    assert weight(view, "cower") > 0.99
    play(game, view, 20, Command(1, 0))
    assert weight(view, "flee") > 0.9
    play(game, view, 1)
    view.update(1, SETTLED, title=True)
    assert weight(view, "idle") > 0.99


def test_a_ghost_without_frightened_clips_keeps_its_usual_ones(recording_context):
    game, view = staged(recording_context, *HALL)
    del view.ghost.phases["flee"], view.ghost.phases["cower"]
    game.cats[0].x = game.player.x - 6
    play(game, view, 20, Command(1, 0))
    assert view.ghost.afraid
    assert view.ghost.model.clips["walk"][0] > 0.9


@pytest.mark.parametrize("rows", CORNERED.values(), ids=CORNERED)
def test_a_ghost_that_is_hit_is_drawn_clear_of_the_cat_and_the_walls(recording_context, rows):
    game, view = staged(recording_context, *rows)
    ghost, cat = view.ghost.model, view.cats[0].model
    for _ in range(game.hearts):
        play(game, view, 900, until=EventKind.HIT)
        for tick in range(60):
            play(game, view, 1)
            assert gap_to_walls(game.grid, ghost.position) > view.ghost.radius - 0.01
            assert tick < 10 or dist(ghost.position, cat.position) > 2.1
    play(game, view, 60)
    assert game.outcome
    assert ghost.position[2] < 0.1
    assert dist(ghost.position, cat.position) > 2.5


def test_a_batted_ghost_comes_back_to_where_the_rules_have_it(recording_context):
    game, view = staged(recording_context, "#" * 14, "#C.S.......FG#", "#" * 14)
    play(game, view, 900, until=EventKind.HIT)
    play(game, view, 20)
    assert view.ghost.model.position[0] > game.player.x + 1
    play(game, view, 150, Command(1, 0))
    assert view.ghost.model.position[0] == pytest.approx(game.player.x, abs=0.02)


@pytest.mark.parametrize("fish", [1, 8, 21, 300])
def test_each_fish_has_a_knot_of_its_own_on_the_wreath(fish):
    for taken in (0, 1, fish // 2, fish):
        made = knots(WREATH, fish, taken)
        assert [knot.colour == LIT for knot in made] == [n < taken for n in range(fish)]
    assert max(dist(knot.place, WREATH.middle) for knot in made) == pytest.approx(1)
    assert all(dist(a.place, b.place) > 0.9 * a.radius for a in made for b in made if a is not b)


def test_too_many_fish_share_knots_and_the_last_lights_with_the_last_fish():
    assert [knot.colour == LIT for knot in knots(WREATH, 5000, 4999)].count(True) == MOST - 1


def test_knots_follow_the_game_and_go_dark_on_a_restart(recording_context):
    rows = ("########", "#C#SFFG#", "#......#", "########")
    game, view = staged(recording_context, *rows)

    def lit():
        [ring] = sprites_of(view.world, Shape.KNOT)
        return np.isclose(ring.table[:, 3:6], LIT).all(axis=1).tolist()

    play(game, view, 60, Command(1, 0), until=EventKind.PICKED_UP)
    assert lit() == [True, False]
    view.restart(type(game)(game.setup))
    view.update(1, 0)
    assert lit() == [False, False]


def test_a_gate_with_no_fish_is_open_and_has_no_knots(recording_context):
    _, view = staged(recording_context, "#######", "#C..SG#", "#######")
    assert not sprites_of(view.world, Shape.KNOT)
    assert view.gate.figure.model.part_scales == {"Portal": 1}


def test_the_knots_of_a_gate_with_no_wreath_stay_within_it(recording_context):
    crate = recording_context.model("shrine")
    low, high = crate.bounds()
    places = np.array([knot.place for knot in knots(Wreath.of(crate), 8, 0)])
    assert (places > low).all() and (places < high).all()


def test_only_a_fish_behind_a_wall_has_a_shaft(recording_context):
    game, view = staged(
        recording_context, "#######", "#F###F#", "#.###.#", "#..F..#", "#.###.#", "#.....#",
        "#C.S.G#", "#######",
    )  # fmt: skip
    shafts = [each for each in sprites_of(view.world, Shape.SHAFT) if each.opacity]
    assert [each.position[:2] for each in shafts] == [(game.fish[2].x, -game.fish[2].z)]


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_gate_the_fish_and_the_trembling(recording_context, reduced):
    recording_context.settings.reduced_motion = reduced
    game, view = staged(recording_context, *HALL)
    game.cats[0].x = game.player.x - 6
    fish, gate = view.relics.shown[0].figure.model, view.gate.figure.model
    states = []
    for _ in range(2):
        view.update(1, 1)
        view.gate.update(SETTLED, is_open=True)
        states.append((fish.rotation, gate.spin_seconds, view.ghost.model.clips["cower"][1]))
    assert [before == after for before, after in zip(*states, strict=True)] == [reduced] * 3


def test_the_open_gate_throbs_less_than_three_times_a_second(recording_context):
    _, view = staged(recording_context, "#######", "#C..SG#", "#######")
    glows = []
    for _ in range(240):
        view.update(1, 1 / 60)
        glows.append(view.gate.figure.model.glow)
    peaks = (np.diff(np.sign(np.diff(glows))) < 0).sum()
    assert 0 < peaks < 3 * 4
