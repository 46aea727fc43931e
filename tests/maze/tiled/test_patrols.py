"""Cats, things and patrols in a Tiled map."""

import json

import pytest

from nightcat_maze.files import load_level, parse_level, read_level
from nightcat_maze.stealth import Thing, cats_of, cells_with
from nightcat_maze.tiled import SUFFIXES
from nightcat_maze.tiled.writer import TILE_PIXELS, tiles_of, to_map
from nightcat_maze.writer import to_toml
from nightcat_pipeline.level_files import write_level
from nightcat_pipeline.playtest.tileset import draw_tileset
from support.nights import EVERYTHING, night
from support.tiled_maps import FLIPPED, Map, run_script, whole

ROOM = "####### #S...G# #.....# #..#..# #######"


class Night(Map):
    def __init__(self, path, level):
        super().__init__(path, level)
        self.numbers = {tile.name: number for number, tile in enumerate(tiles_of(level), 1)}
        self.lines = self.layers[1]["objects"]

    def put(self, name, *cells):
        for cell in cells:
            self.paint(cell, self.numbers[name])

    def draw(self, *cells, **fields):
        """As by hand: not through the middles of the cells."""
        points = [{"x": (x + 0.3) * TILE_PIXELS, "y": (y + 0.8) * TILE_PIXELS} for x, y in cells]
        self.lines.append({"x": 0, "y": 0, "polyline": points, **fields})

    def patrols(self):
        file = self.read()
        assert file.warnings == ()
        assert parse_level(to_toml(file.level)) == file.level
        return {cat.home: cat.patrol for cat in cats_of(file.level)}


@pytest.fixture
def room(tmp_path):
    return Night(tmp_path / "room.tmj", night(ROOM))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_night_is_the_same_as_a_map(tmp_path, suffix):
    path, _ = write_level(level := parse_level(EVERYTHING), tmp_path / f"night{suffix}")
    assert (whole(load_level(path)), read_level(path).warnings) == (whole(level), ())


@pytest.mark.parametrize(
    ("columns", "points"), [("1", 0), ("11", 3), ("12", 2), ("121", 4), ("123", 4)]
)
def test_a_patrol_is_a_point_a_line_or_a_closed_line(columns, points):
    stops = [[int(column), 0] for column in columns]
    level = night("SP.G", f'P = {{ cat = "stalker", patrol = {stops} }}')
    [line] = json.loads(to_map(level, ".tmj", "tiles.png"))["layers"][1]["objects"]
    assert (len(line.get("polyline", ())), "point" in line) == (points, not points)
    assert [parse_level(to_map(level, suffix, "tiles.png")) for suffix in SUFFIXES] == [level] * 2


def test_no_two_cats_or_things_have_one_picture():
    level = night(ROOM)
    sheet, side = draw_tileset(level), TILE_PIXELS
    corners = [divmod(n, sheet.width // side) for n, t in enumerate(tiles_of(level)) if t.entry]
    above_captions = ((x * side, y * side, (x + 1) * side, (y + 0.7) * side) for y, x in corners)
    assert len({sheet.crop(box).tobytes() for box in above_captions}) == len(corners) == 11


def test_ready_made_tiles_join_the_legend_only_once_painted(room):
    assert room.read().level.legend == {}
    room.put("yarn", (2, 1), (3, 1))
    room.put("sentry", (4, 2))
    assert room.patrols() == {(4, 2): ()}
    assert cells_with(room.read().level, Thing.YARN) == [(2, 1), (3, 1)]
    assert len(room.read().level.legend) == 2


@pytest.mark.parametrize("tile", ["stalker", "chaser"])
def test_each_cat_of_one_tile_walks_the_line_that_starts_on_it(room, tile):
    room.put(tile, (2, 1), (2, 2), (4, 3))
    room.draw((2, 2), (5, 2), name="A")
    room.draw((2, 1), (4, 1), (4, 2))
    assert room.patrols() == {
        (2, 1): ((2, 1), (4, 1), (4, 2)),
        (2, 2): ((2, 2), (5, 2)),
        (4, 3): None,
    }


def test_a_named_line_stays_with_its_tile_unless_a_cat_has_its_own(tmp_path):
    level = night(ROOM.replace("S..", "S.P"), 'P = { cat = "ambusher", patrol = [[1, 2], [5, 2]] }')
    room = Night(tmp_path / "room.tmj", level)
    room.put("floor", (3, 1))
    room.put("legend P", (1, 3), (5, 3))
    room.draw((5, 3), (4, 3))
    room.lines.reverse()
    assert room.patrols() == {(1, 3): ((1, 2), (5, 2)), (5, 3): ((5, 3), (4, 3))}
    room.lines.append(room.lines[1])
    assert "Another line is named 'P'" in room.errors()[0].message


def test_offsets_and_rotation_move_a_line_as_tiled_shows_it(room):
    room.put("stalker", (2, 1))
    room.layers[0] |= {"offsetx": 3 * TILE_PIXELS, "offsety": -TILE_PIXELS}
    room.layers[1] |= {"offsetx": 2 * TILE_PIXELS}
    points = [{"x": 0, "y": 0}, {"x": 2 * TILE_PIXELS, "y": 0}]
    room.lines.append({"x": 3.5 * TILE_PIXELS, "y": 20, "rotation": 90, "polyline": points})
    assert room.patrols() == {(2, 1): ((2, 1), (2, 3))}


@pytest.mark.parametrize(
    ("tile", "lines", "cell", "words"),
    [
        ("stalker", [[(2, 1), (3, 3)]], (3, 3), "Stop 2 of this patrol, (3, 3), is in a wall"),
        ("stalker", [[(2, 1), (9, 1)]], (9, 1), "outside the grid"),
        ("stalker", [[(3, 1), (2, 1)]], (3, 1), "belongs to no cat"),
        ("stalker", [[(-5, 1), (2, 1)]], (-5, 1), "belongs to no cat"),
        ("bones", [[(2, 1), (3, 1)]], (2, 1), "belongs to no cat"),
        ("sleeper", [[(2, 1), (3, 1)]], (2, 1), "never patrols"),
        ("sentry", [[(2, 1), (3, 1)]], (2, 1), "so it stands still"),
        ("stalker", [[(2, 1), (3, 1)], [(2, 1), (2, 2)]], (2, 1), "already has a patrol"),
    ],
)
def test_a_bad_line_is_one_error_at_its_cell(room, tile, lines, cell, words):
    room.put(tile, (2, 1))
    for line in lines:
        room.draw(*line)
    [error] = room.errors()
    assert (error.layer, error.cell) == ("Patrols", cell)
    assert words in error.message


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"visible": False}, "hidden patrol"),
        ({"polyline": []}, "Only a polyline, a polygon or a point"),
        ({"properties": [{"name": "turn", "value": "90"}]}, "properties have no effect"),
    ],
)
def test_what_is_left_out_of_an_object_layer_gets_a_warning(room, fields, words):
    room.put("stalker", (2, 1))
    room.draw((2, 1), (4, 1), **fields)
    [warning] = room.read().warnings
    assert words in warning.message


@pytest.mark.parametrize("fields", [{"x": "nan"}, {"x": 1e999}, {"polyline": [3]}, {"y": None}])
def test_a_damaged_line_is_refused(room, fields):
    room.draw((2, 1), (4, 1), **fields)
    assert "This Tiled map is damaged" in room.errors()[0].message


def test_a_spare_tile_takes_the_games_keys_and_is_checked(room):
    spare = room.numbers["spare 1"]
    room.put("spare 1", (2, 1))
    room.draw((2, 1), (4, 1))
    room.give("cat", "string", "ambsher", spare)
    assert [each.message for each in room.errors()] == [
        "Unknown cat 'ambsher'. Did you mean 'ambusher'?"
    ]
    room.give("cat", "string", "ambusher", spare)
    assert room.patrols() == {(2, 1): ((2, 1), (4, 1))}
    room.paint((2, 1), spare + FLIPPED)
    assert "does not turn its cat" in room.read().warnings[0].message
    room.give("patrol", "string", "[[1, 1]]", spare)
    assert "clear it and draw a line" in room.errors()[0].message


def test_only_a_painted_cat_keeps_a_map_from_another_game(room):
    room.give("mode", "string", "night-cat")
    assert room.read().warnings == ()
    room.put("sleeper", (2, 1))
    [error] = room.errors()
    assert "Set the map's mode to nine-lives" in error.message


@pytest.mark.slow
def test_tiled_keeps_a_night_and_its_edits_to_patrols_count(tmp_path):
    level = parse_level(EVERYTHING)
    for suffix in SUFFIXES:
        write_level(level, tmp_path / f"night{suffix}")
    run_script(
        tmp_path,
        f"""const suffixes = {json.dumps(SUFFIXES)};
            for (const from of suffixes) for (const to of suffixes)
                save(load("night" + from), "saved" + from + to);
            const map = load("night.tmx"), patrols = map.layerAt(1), line = new MapObject();
            patrols.objects.find(each => each.name == "A").x -= {2 * TILE_PIXELS};
            const stalker = map.tilesets[0].tiles.find(each => each.type == "stalker");
            const edit = map.layerAt(0).edit();
            edit.setTile(9, 1, stalker);
            edit.apply();
            line.shape = MapObject.Polygon;
            line.pos = Qt.point(9.2 * {TILE_PIXELS}, 1.7 * {TILE_PIXELS});
            line.polygon = [{{x: 0, y: 0}}, {{x: 5, y: 3 * {TILE_PIXELS}}}, {{x: 0, y: 60}}];
            patrols.addObject(line);
            for (const to of suffixes) save(map, "edited" + to);""",
    )
    saved = list(tmp_path.glob("saved.*"))
    assert [whole(load_level(path)) for path in saved] == [whole(level)] * 4
    before = {cat.home: cat.patrol for cat in cats_of(level)}
    for suffix in SUFFIXES:
        after = {cat.home: cat.patrol for cat in cats_of(load_level(tmp_path / f"edited{suffix}"))}
        assert after == before | {(12, 5): ((11, 5), (7, 5)), (9, 1): ((9, 1), (9, 4), (9, 2))}
