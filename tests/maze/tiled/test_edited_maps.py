"""What artists do to a map, and what they are told."""

import pytest

from nightcat.games.registry import MODES, open_level
from nightcat_maze.files import load_level
from nightcat_maze.level import LegendEntry
from nightcat_maze.problems import LevelError
from nightcat_maze.tiled import links_of
from nightcat_maze.tiled.writer import to_map
from support.tiled_maps import (
    FISH_TILE,
    FLIPPED,
    FLOOR_TILE,
    HALL,
    SPARE_TILE,
    START_TILE,
    WALL_TILE,
)


def told(problems, words):
    """The layer and cell of the only one, which has these words."""
    [problem] = problems
    assert words in problem.placed_message
    return problem.layer, problem.cell


def test_an_error_names_the_layer_and_cell(hall):
    hall.add_layer("Things", {(2, 2): START_TILE})
    [error] = hall.errors()
    message = (
        "layer 'Things', cell (2, 2): There is already a start, at layer 'Maze', cell (1, 1). "
        "Keep only one start tile."
    )
    assert error.describe("hall.tmj") == f"hall.tmj: {message}"
    place = {"line": 0, "column": 0, "layer": "Things", "cell": (2, 2)}
    assert error.as_json() == {"message": message, **place}


def test_cells_of_an_infinite_map_are_counted_as_tiled_does(hall):
    hall.give("prop", "string", "tree", SPARE_TILE)
    hall.give("solid", "bool", True, SPARE_TILE)
    hall.paint((3, 1), SPARE_TILE)
    hall.paint((3, 2), WALL_TILE)
    hall.paint((4, 2), WALL_TILE)
    [layer], hall.json["infinite"] = hall.layers, True
    layer["chunks"] = [{"x": -9, "y": 5, "width": 6, "height": 4, "data": layer.pop("data")}]
    assert told(hall.errors(), "at (-6, 6) cuts off the gate at (-5, 6)") == ("Maze", (-6, 6))


def test_the_highest_tile_counts_and_an_erased_cell_is_floor(hall):
    hall.paint((2, 1), 0)
    hall.paint((0, 2), 0)
    upper = hall.add_layer("Upper", {(2, 2): FISH_TILE, (3, 3): FLOOR_TILE})
    hall.layers[1] = {"type": "group", "name": "Group", "layers": [upper]}
    file = hall.read()
    assert (file.level.rows, file.warnings) == (("######", "#S..G#", "..F..#", "###.##"), ())
    hall.add_layer("Top", {(2, 2): WALL_TILE, (0, 2): WALL_TILE, (3, 3): WALL_TILE})
    assert told(hall.read().warnings, "covers the fish in layer 'Upper'") == ("Top", (2, 2))


def test_a_hidden_layer_is_left_out_and_named_even_among_errors(hall):
    hidden = hall.add_layer("Later", {(2, 2): START_TILE})
    hall.layers[1] = {"type": "group", "name": "Group", "visible": False, "layers": [hidden]}
    assert (hall.read().level, told(hall.read().warnings, "hidden")) == (HALL, ("Later", None))
    hall.paint((1, 1), FLOOR_TILE)
    assert [error.message[:20] for error in hall.errors()] == [
        "The grid has no star",
        "This layer is hidden",
    ]


def test_a_layers_offset_moves_its_tiles(hall):
    moved = hall.add_layer("Moved", {(1, 1): FISH_TILE}, offsetx=48)
    hall.layers[1] = group = {"type": "group", "name": "Group", "offsety": 48, "layers": [moved]}
    assert (hall.read().level.fish, hall.read().warnings) == (((2, 2),), ())
    group["offsety"] = 40
    assert told(hall.read().warnings, "taken as (1, 1) cells") == ("Moved", None)
    hall.paint((1, 1), START_TILE, moved)
    group["offsety"] = 48
    assert told(hall.errors(), "already a start") == ("Moved", (1, 1))


def test_the_empty_margin_of_an_enlarged_map_is_left_out(hall):
    [layer] = hall.layers
    layer["data"] = [0] * 12 + layer["data"]
    layer["height"] = hall.json["height"] = 6
    assert hall.read().level == HALL
    told(hall.read().warnings, "empty margin")


@pytest.mark.parametrize("fields", [{"name": "Moss"}, {"source": "Moss"}])
def test_another_tileset_is_decoration_wherever_it_stands(hall, fields):
    hall.tilesets[0]["firstgid"] += 100
    hall.tilesets.insert(0, {"firstgid": 1, "tiles": [{"id": 0, "type": "wall"}], **fields})
    hall.layers[0]["data"] = [number + 100 for number in hall.layers[0]["data"]]
    hall.add_layer("Art", {(2, 1): 1, (3, 1): 2})
    assert hall.read().level == HALL
    assert told(hall.read().warnings, "tileset 'Moss'") == ("Art", (2, 1))
    hall.paint((3, 1), 0)
    assert told(hall.read().warnings[1:], "only decoration") == ("Art", (3, 1))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"type": "objectgroup", "objects": [{"gid": 5, "template": "gone.tx"}]}, "Objects"),
        ({"type": "imagelayer"}, "image layer"),
        ({"type": "group", "properties": [{"name": "mode", "value": "x"}]}, "'mode' has no"),
    ],
)
def test_what_is_not_a_tile_gets_a_warning(hall, fields, words):
    hall.layers.append({"name": "Other", **fields})
    assert (hall.read().level, told(hall.read().warnings, words)) == (HALL, ("Other", None))


def test_a_spare_tile_needs_only_its_properties(hall):
    hall.paint((2, 2), SPARE_TILE + 1)
    hall.paint((3, 2), SPARE_TILE + 1)
    assert told(hall.errors(), "('spare 2')") == ("Maze", (2, 2))
    hall.give("prop", "string", "tree", SPARE_TILE + 1)
    assert hall.read().level.placed == {(2, 2): "2", (3, 2): "2"}
    hall.tilesets[0]["tiles"][SPARE_TILE].pop("type")
    hall.paint((3, 2), SPARE_TILE + 1 | FLIPPED)
    assert hall.read().level.legend == {"A": LegendEntry("tree")}
    assert told(hall.read().warnings, "does not turn its prop") == ("Maze", (3, 2))


@pytest.mark.parametrize(
    "values",
    [
        [("file", "art/tree.glb"), ("bool", True), ("int", 90), ("color", "#ff3A8cff")],
        [("string", "tree"), ("string", "True"), ("string", " 90 "), ("string", "#3a8cff")],
        [("string", "tree"), ("string", "true"), ("float", 90), ("string", "#ff3a8cff")],
    ],
)
def test_a_value_may_have_its_own_type_or_be_a_string(hall, values):
    for name, (kind, value) in zip(("prop", "solid", "turn", "lamp"), values, strict=True):
        hall.give(name, kind, value, SPARE_TILE)
    hall.paint((2, 2), SPARE_TILE)
    assert hall.read().level.entry_at((2, 2)) == LegendEntry("tree", True, 90, "#3a8cff")


def test_a_theme_may_be_picked_as_a_file(hall, tmp_path):
    (tmp_path / "winter").mkdir()
    (tmp_path / "winter/theme.toml").touch()
    hall.give("theme", "file", "winter/theme.toml")
    hall.give("wall", "file", "../winter/theme.toml", SPARE_TILE)
    hall.export_tileset("sets/ours.tsj")
    level = hall.read().level
    assert (level.theme, level.legend["1"].wall) == ("winter", "winter")
    assert links_of(hall.path) == ((tmp_path / "sets/ours.tsj",), ("winter", "winter"))


@pytest.mark.parametrize(
    ("name", "value", "tile", "words"),
    [
        ("nmae", "Hall", None, "map property 'nmae': This is neither"),
        ("Seed", "4", None, "Did you mean 'seed'?"),
        ("seed", "1.5", None, "seed must be a whole number."),
        ("mode", "night cat", None, "map property 'mode': Unknown mode"),
        ("theme", "cript", None, "Did you mean 'crypt'?"),
        ("format", "2", None, "newer"),
        ("player_sped", "7", None, "Did you mean 'player_speed'?"),
        ("player_speed", "fast", None, "map property 'player_speed'"),
        ("rules.player_speed", "9999", None, "map property 'rules.player_speed'"),
        ("porp", "tree", SPARE_TILE, "tile 10 ('spare 1') of 'Night Cat Maze': Unknown legend"),
        ("prop", "tre", SPARE_TILE, "Did you mean 'tree'?"),
        ("lamp", "blue", SPARE_TILE, "lamp must be a colour"),
        ("solid", "maybe", SPARE_TILE, "solid must be true or false"),
        ("prop", "tree", WALL_TILE, "takes no properties"),
    ],
)
def test_a_wrong_property_is_one_error(hall, name, value, tile, words):
    hall.give(name, "string", value, tile)
    with pytest.raises(LevelError) as caught:
        open_level(hall.save())
    told(caught.value.problems, words)


def test_every_rule_of_every_game_is_a_property_by_its_own_name(hall):
    rules = [rule for mode in MODES.values() for rule in mode.rules.ranges()]
    for rule in rules:
        hall.give(rule, "float", 2)
    assert hall.read().level.rules == dict.fromkeys(rules, 2)


def test_a_copied_legend_tile_cannot_keep_its_character(hall):
    for tile in (SPARE_TILE, SPARE_TILE + 1):
        hall.give("prop", "string", "tree", tile)
        hall.give("character", "string", "T", tile)
    told(hall.errors(), "('spare 2') of 'Night Cat Maze': Its character cannot be 'T'")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_map_is_known_by_its_contents_however_it_was_saved(tmp_path, encoding, suffix):
    text = to_map(HALL, suffix, "tiles.png").replace("\n", "\r\n")
    for name in ("wall", "start"):  # As Tiled 1.9 has them.
        text = text.replace(f'type="{name}"', f'class="{name}"')
        text = text.replace(f'"type": "{name}"', f'"class": "{name}"')
    (tmp_path / "hall.txt").write_bytes(text.encode(encoding))
    assert load_level(tmp_path / "hall.txt") == HALL
