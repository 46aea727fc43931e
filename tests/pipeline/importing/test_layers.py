"""Other people's Tiled maps and LDtk projects."""

import json

import pytest

from nightcat_maze.problems import LevelError
from support.foreign_mazes import MAZE, imported, ldtk, ldtk_layer, put, tmx, values, walls

MARKED = put(MAZE, S=(3, 3), G=(5, 1))
INTS = ldtk_layer("Ints", values(MAZE, 1, 0))
VARIED = [[(n + 2) * cell for n, cell in enumerate(row)] for row in values(MAZE, 1, 0)]


def test_a_layer_named_for_walls_is_chosen_and_all_its_tiles_count(tmp_path):
    drawn = tmx(Ground=values(MAZE, 1, 1), Moss=values(MAZE, 0, 7), Walls=VARIED)
    rows, notes = imported(tmp_path, drawn)
    assert walls(rows) == MAZE
    assert "but 'Walls': 'Ground' and 'Moss'" in notes


def test_layer_and_wall_settle_what_is_not_obvious(tmp_path):
    drawn = tmx(A=values(MAZE, 0, 7), B=VARIED)
    with pytest.raises(LevelError, match=r"'A' and 'B'.*--layer"):
        imported(tmp_path, drawn)
    with pytest.raises(LevelError, match=r"0 \(empty\) in .*one more than the ID"):
        imported(tmp_path, drawn, layer="B")
    assert walls(imported(tmp_path, drawn, layer="B", walls=["2-10"])[0]) == MAZE


def test_tiled_objects_give_the_ends_or_are_named(tmp_path):
    objects = (
        '<objectgroup name="Things"><object name="Player Start" x="28" y="28"/>'
        '<object type="exit" gid="3" x="40" y="16" width="8" height="8"/>'
        '<object name="Chest" x="8" y="8"/></objectgroup>'
    )
    rows, notes = imported(tmp_path, tmx(objects, Tiles=values(MAZE, 1, 0)))
    assert rows == MARKED
    assert "objects: 'Chest'" in notes


def test_ldtk_entities_and_named_values(tmp_path):
    standing = {"__pivot": [0.5, 1], "width": 16, "height": 16}
    entities = [
        {"__identifier": "Player", "px": [56, 64], **standing},
        {"__identifier": "Exit", "px": [80, 16]},
        {"__identifier": "Key", "px": [16, 16]},
    ]
    ints = values(MAZE, 2, 0)
    ints[5][1:6] = [1] * 5
    names = [{"value": 1, "identifier": "water"}, {"value": 2, "identifier": "walls"}]
    layers = [ldtk_layer("Things", ints, "Entities", entities), ldtk_layer("Ints", ints)]
    project = ldtk({"defs": {"layers": [{"uid": 1, "intGridValues": names}]}}, One=layers)
    rows, notes = imported(tmp_path, project)
    assert rows == MARKED
    assert "'Key'" in notes and "1 (water) in 5 cells" in notes
    assert imported(tmp_path, project, walls=["walls"])[0] == MARKED


def test_layer_chooses_an_ldtk_level_and_its_layer(tmp_path):
    other = ldtk_layer("Other", values(MAZE[::-1], 1, 0))
    project = ldtk(One=[INTS], Two=[INTS, other])
    with pytest.raises(LevelError, match=r"'One' and 'Two'.*--layer LEVEL"):
        imported(tmp_path, project)
    assert walls(imported(tmp_path, project, layer="One")[0]) == MAZE
    assert walls(imported(tmp_path, project, layer="Two/Other")[0]) == MAZE[::-1]


def test_an_ldtk_level_in_a_file_of_its_own(tmp_path):
    stub = {"identifier": "One", "layerInstances": None, "externalRelPath": "One.ldtkl"}
    project = ldtk({"worlds": [{"levels": [stub]}]})
    with pytest.raises(LevelError, match=r"One\.ldtkl, is missing"):
        imported(tmp_path, project)
    level = json.dumps({"identifier": "One", "layerInstances": [INTS]})
    assert walls(imported(tmp_path, level, "One.ldtkl")[0]) == MAZE
    assert walls(imported(tmp_path, project)[0]) == MAZE


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (ldtk(One=[INTS | {"__cWid": 10**6}]), "at most 256 x 256"),
        (ldtk(One=[INTS | {"__cWid": 10}]), "does not have 10 x 7 values"),
        (ldtk(One=[INTS])[:-9], "damaged"),
        (tmx(Tiles=values(MAZE, 0, 0)), "is empty"),
        (tmx(Tiles=VARIED).replace("orthogonal", "isometric"), "isometric"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(tmp_path, data, words):
    with pytest.raises(LevelError, match=words):
        imported(tmp_path, data)


@pytest.mark.parametrize("name", ["Walls", "Tiles"])
def test_walls_and_floor_painted_in_part_of_a_larger_map(tmp_path, name):
    layer = [*([*row, 0, 0] for row in values(MAZE, 5, 2)), [0] * 11]
    rows, _ = imported(tmp_path, tmx(**{name: layer}))
    assert walls(rows) == (*(f"{row}.." for row in MAZE), "." * 11)


@pytest.mark.parametrize("infinite", [0, 1])
def test_objects_are_where_the_offsets_of_their_layers_show_them(tmp_path, infinite):
    start = '<objectgroup offsetx="16"><object name="Start" x="20" y="28"/></objectgroup>'
    gate = '<objectgroup><object name="Exit" x="52" y="28"/></objectgroup>'
    drawn = tmx(f'{start}<group offsety="-16">{gate}</group>', Walls=values(MAZE, 1, 0))
    drawn = drawn.replace('"Walls"', '"Walls" offsetx="8"')
    drawn = drawn.replace("<map ", f'<map infinite="{infinite}" ')
    assert imported(tmp_path, drawn)[0] == MARKED
