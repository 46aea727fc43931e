from dataclasses import replace
from itertools import product

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat_maze import scenery
from nightcat_maze.generator import random_level
from nightcat_maze.level import Level
from nightcat_maze.scenery import kit
from nightcat_maze.scenery.dressing import props
from nightcat_maze.scenery.lightmap import Panel
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import Cover, chunk_of, chunks, cover
from nightcat_maze.scenery.tiling import pieces
from nightcat_maze.space import NEIGHBOURS, cell_at
from support.themes import as_shipped

ROWS = ("#######", "#S.F.*#", "#.###.#", "#..C.G#", "#######")
KIT_NAMES = {
    *(kit.piece_name("floor", n) for n in range(kit.FLOOR_VARIANTS)),
    *(kit.piece_name("ground", n) for n in range(kit.GROUND_VARIANTS)),
    *(kit.piece_name("face", n, ends) for ends in kit.FACE_ENDS for n in range(kit.FACE_VARIANTS)),
    *(kit.piece_name("cap", n, s) for s in kit.cap_shapes() for n in range(kit.cap_variants(s))),
}
any_rows = st.lists(st.text("#.", min_size=6, max_size=6), min_size=1, max_size=6)


def fingerprint(level):
    return scenery.fingerprint(as_shipped(level))


def edited(level, cell, marker):
    rows = [list(row) for row in level.rows]
    rows[cell[1]][cell[0]] = marker
    return replace(level, rows=tuple(map("".join, rows)))


@settings(max_examples=25)
@given(any_rows)
def test_every_wall_has_a_cap_and_a_face_on_each_open_side_all_from_the_kit(rows):
    level = Level(("S....G", *rows))
    tiled = [piece for chunk in chunks(level) for piece in pieces(as_shipped(level), chunk)]
    assert {piece.name for piece in tiled} <= KIT_NAMES
    for cell in product(range(level.width), range(level.height)):
        panels = sorted(piece.panel for piece in tiled if cell_at(piece.x, piece.z) == cell)
        sides = [cover(level, cell[0] + x, cell[1] + z) != Cover.WALL for x, z in NEIGHBOURS]
        faces = [Panel.SOUTH + side for side, is_open in enumerate(sides) if is_open]
        assert panels == ([Panel.TOP, *faces] if level.is_wall(*cell) else [Panel.FLOOR])
    for piece in tiled:
        a, b, c, d, e, f = piece.chart
        assert all(0 < n < 1 for n in (c, f, a + b + c, d + e + f))


def test_an_open_border_is_walled_to_look_as_solid_as_it_is():
    level = Level(("S.G",))
    assert {cover(level, column, -1) for column in range(-1, 4)} == {Cover.WALL}


@pytest.mark.parametrize(
    ("cell", "marker", "matters"),
    [((2, 1), "#", True), ((2, 1), "*", True), ((2, 1), "F", False), ((3, 3), ".", False)],
)
def test_the_fingerprint_follows_the_scenery_alone(cell, marker, matters):
    level = Level(ROWS)
    assert (fingerprint(edited(level, cell, marker)) != fingerprint(level)) is matters


def test_the_fingerprint_follows_the_seed_and_the_game_but_not_the_name():
    level = Level(ROWS)
    assert fingerprint(replace(level, name="Other")) == fingerprint(level)
    others = [replace(level, seed=level.seed + 1), replace(level, mode="ghost-maze")]
    assert len({fingerprint(each) for each in (level, *others)}) == 3


def test_an_edit_leaves_distant_chunks_exactly_as_they_were():
    level = random_level(1, 25, 17)
    cell = (12, 7)
    changed = edited(level, cell, "." if level.is_wall(*cell) else "#")
    moved = [
        chunk
        for chunk in chunks(level)
        if (Neighbourhood.of(as_shipped(level), chunk), pieces(as_shipped(level), chunk))
        != (Neighbourhood.of(as_shipped(changed), chunk), pieces(as_shipped(changed), chunk))
    ]
    assert moved == [chunk_of(cell)]


@pytest.mark.parametrize("seed", range(5))
def test_plants_stand_outside_and_no_tree_covers_play(seed):
    level = replace(Level(ROWS), seed=seed)
    found = [p for chunk in chunks(level) for p in props(as_shipped(level), chunk)]
    plants = [p for p in found if p.model != "shrine" and not p.height]
    assert all(level.is_wall(*cell_at(p.x, p.z)) for p in found if p.height)
    assert {plant.model.partition("_")[0] for plant in plants} == {"tree", "bush", "grave"}
    for plant in plants:
        column, row = cell_at(plant.x, plant.z)
        assert not level.contains(column, row)
        if plant.model.startswith("tree"):
            assert not (row >= level.height and 0 <= column < level.width)


def test_a_neighbourhood_survives_json():
    around = Neighbourhood.of(as_shipped(Level(ROWS)), (1, 1))
    assert around.lamps
    assert msgspec.convert(msgspec.to_builtins(around), Neighbourhood) == around
