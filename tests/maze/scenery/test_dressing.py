from dataclasses import replace

import pytest

from nightcat_maze.level import LegendEntry, Level
from nightcat_maze.scenery import fingerprint
from nightcat_maze.scenery.dressing import STAND_IN, lamp_in, prop_in, props
from nightcat_maze.scenery.terrain import Cover, chunks, cover
from nightcat_maze.scenery.themes import Scatter
from nightcat_maze.space import WALL_HEIGHT, cell_at, cell_centre
from support.nights import night
from support.themes import as_shipped

ROWS = ("#########", "#S..F...#", "#.#.#.#.#", "#......G#", "#########")
PLAIN = as_shipped(Level(ROWS))
CELL = (2, 1)


def with_entry(entry, own=("statue",)):
    rows = (ROWS[0], ROWS[1][:2] + entry.marker + ROWS[1][3:], *ROWS[2:])
    level = Level(rows, legend={"T": entry}, placed={CELL: "T"})
    return replace(PLAIN, level=level, theme=replace(PLAIN.theme, props=own))


def scattering(*kinds):
    theme = replace(PLAIN.theme, props=("statue",), scatter=(*PLAIN.theme.scatter, kinds))
    return replace(PLAIN, theme=theme)


def every_prop(themed):
    found = (prop for chunk in chunks(themed.level) for prop in props(themed, chunk))
    return {cell_at(prop.x, prop.z): prop for prop in found}


def test_a_solid_prop_stands_in_the_middle_of_a_floor_and_another_against_a_wall():
    solid = with_entry(LegendEntry("statue", solid=True, turn=180))
    prop = prop_in(solid, CELL)
    assert (prop.model, (prop.x, prop.z), prop.heading) == ("statue", cell_centre(CELL), 180)
    assert cover(solid.level, *CELL) == Cover.FLOOR
    assert prop_in(with_entry(LegendEntry("statue")), CELL).z < prop.z - 1


def test_a_solid_prop_whose_theme_is_not_built_is_still_seen():
    assert prop_in(with_entry(LegendEntry("statue", solid=True), own=()), CELL).model == STAND_IN
    assert prop_in(with_entry(LegendEntry("statue"), own=()), CELL) is None


def test_a_lamps_colour_is_in_no_bake_but_its_being_there_is():
    red, blue, none = (with_entry(LegendEntry("shrine", lamp=c)) for c in ("#f00", "#00f", None))
    assert lamp_in(red.level, CELL) == lamp_in(blue.level, CELL) is not None
    assert fingerprint(red) == fingerprint(blue) != fingerprint(none)


def test_a_solid_prop_is_not_the_wall_that_the_rules_take_it_for():
    solid = with_entry(LegendEntry("statue", solid=True))
    walled = replace(solid, level=Level(solid.level.rows))
    assert fingerprint(solid) != fingerprint(walled)


def test_a_new_scatter_takes_its_cells_and_moves_nothing_else():
    before, after = every_prop(PLAIN), every_prop(scattering(Scatter("statue", chance=0.3)))
    statues = {cell for cell, prop in after.items() if prop.model == "statue"}
    assert 0.2 < len(statues) / (17 * 13 - 9 * 5) < 0.4
    assert {
        cell: prop for cell, prop in before.items() if cell not in statues
    }.items() <= after.items()


@pytest.mark.parametrize(
    ("where", "marker", "height"), [("walls", "#", WALL_HEIGHT), ("floor", ".", 0)]
)
def test_scatter_keeps_to_its_place_and_clear_of_markers(where, marker, height):
    found = every_prop(scattering(Scatter("statue", where, chance=1)))
    statues = {cell: prop for cell, prop in found.items() if prop.model == "statue"}
    assert statues.keys() == set(PLAIN.level.find(marker))
    assert {prop.height for prop in statues.values()} == {height}
    for cell, prop in statues.items() if where == "floor" else ():
        x, z = cell_centre(cell)
        assert max(abs(prop.x - x), abs(prop.z - z)) > 1


def test_scatter_neither_lies_on_a_thing_nor_stands_on_the_wall_before_it():
    strewn = scattering(*(Scatter("statue", where, chance=1) for where in ("floor", "walls")))
    bare, boned = (
        every_prop(replace(strewn, level=night(f"##### #S{cell}G# #####"))) for cell in ".x"
    )
    assert bare.keys() - boned.keys() == {(2, 1), (2, 2)}


def test_only_a_things_place_is_in_a_bake():
    def stamp(entry):
        level = (
            night("##### #SPG# #####", f"P = {{ {entry} }}")
            if entry
            else night("##### #S.G# #####")
        )
        return fingerprint(replace(PLAIN, level=level))

    unseen = ['prompt = "Hi"', 'cat = "sleeper", turn = 90', 'cat = "stalker", patrol = [[1, 1]]']
    assert set(map(stamp, unseen)) == {stamp("")}
    assert stamp('thing = "bones"') == stamp('thing = "yarn", prompt = "Hi"') != stamp("")
