"""Other people's maps, and those that are damaged or too large."""

import base64
import gzip
import random
import subprocess
import sys
import tracemalloc
import zlib

import pytest
import zstd

from nightcat_maze.files import load_level, parse_level
from nightcat_maze.problems import LevelError
from nightcat_maze.tiled import SUFFIXES, ForeignMapError
from nightcat_maze.tiled.document import open_map
from nightcat_maze.tiled.layers import as_grids
from nightcat_maze.tiled.writer import to_map
from support.tiled_maps import FLIPPED, HALL, WALL_TILE

FOREIGN = f"""<map width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="dungeon.tsx"/>
 <layer name="Ground" width="2" height="2"><data encoding="csv">7,0,{FLIPPED + 9},7</data></layer>
 <group name="More"><objectgroup name="Doors"/>
  <layer name="Ground" width="2" height="2">
   <data><tile/><tile gid="3"/><tile/><tile/></data>
  </layer>
 </group>
</map>"""
PACKERS = {"zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def tile_layers(path):
    return as_grids(open_map(path))


def test_another_tilesets_map_is_for_import(tmp_path):
    (path := tmp_path / "my dungeon.tmx").write_text(FOREIGN)
    with pytest.raises(ForeignMapError, match=r"Tiled map.*import .* --out .my dungeon\.toml."):
        load_level(path)
    assert tile_layers(path) == {"Ground": [[7, 0], [9, 7]], "Ground (2)": [[0, 3], [0, 0]]}


def test_a_map_that_has_our_tileset_but_does_not_use_it_is_for_import(hall):
    hall.tilesets[0]["firstgid"] = 100
    hall.tilesets.append({"firstgid": 1, "name": "Dungeon"})
    with pytest.raises(ForeignMapError):
        hall.read()


def test_our_map_without_its_tileset_file_is_not_taken_for_another_tools(hall):
    hall.export_tileset("ours.tsj")
    (hall.path.parent / "ours.tsj").unlink()
    [error] = hall.errors()
    assert error.message.startswith("The tileset ours.tsj cannot be read. It is not there.")


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_cells_must_be_square(hall, orientation):
    hall.json["orientation"] = orientation
    for read in (load_level, tile_layers):
        with pytest.raises(LevelError, match=f"is '{orientation}'.*Orthogonal"):
            read(hall.save())


def test_a_map_past_the_size_limit_is_refused(hall):
    hall.json["width"] = 10**9
    assert "1000000000 x 4 cells" in hall.errors()[0].message
    hall.json["infinite"] = True
    chunk = {"y": 0, "width": 1, "height": 1, "data": [WALL_TILE]}
    hall.layers[0]["chunks"] = [chunk | {"x": -(10**9)}, chunk | {"x": 0}]
    for read in (load_level, tile_layers):
        with pytest.raises(LevelError, match="1000000001 x 1 cells"):
            read(hall.save())


def test_all_layers_together_have_a_limit(hall, monkeypatch):
    monkeypatch.setattr("nightcat_maze.tiled.layers.MOST_MAP_CELLS", 40)
    hall.add_layer("Second", {})
    assert "hold over 40 cells" in hall.errors()[0].message


@pytest.mark.parametrize("compression", PACKERS)
@pytest.mark.parametrize("after_a_good_part", [False, True])
def test_data_is_not_unpacked_beyond_its_layers_size(hall, compression, after_a_good_part):
    pack, far_too_much = PACKERS[compression], 2**25
    data = pack(bytes(4 * 24)) * after_a_good_part + pack(bytes(far_too_much))
    packed = {"compression": compression, "data": base64.b64encode(data).decode()}
    hall.layers[0] |= {"encoding": "base64", **packed}
    tracemalloc.start()
    try:
        [error] = hall.errors()
        assert tracemalloc.get_traced_memory()[1] < far_too_much
    finally:
        tracemalloc.stop()
    assert error.layer == "Maze"
    assert "do not fill 6 x 4 cells" in error.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "file is empty"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entity"),
        ('{"tilewidth":' + "[" * 100_000, "damaged"),
        ('<tileset name="a"/>', "is a Tiled tileset"),
        (to_map(HALL, ".tmx", "a.png").replace("1,3,", "1,x,"), "layer 'Maze'.*damaged"),
        (to_map(HALL, ".tmx", "a.png").replace("1,3,", "1,-3,"), "layer 'Maze'.*damaged"),
    ],
    ids=range(6),
)
def test_a_damaged_map_gets_one_message(tmp_path, text, words):
    (tmp_path / "a.tmx").write_text(text)
    with pytest.raises(LevelError, match=words) as caught:
        load_level(tmp_path / "a.tmx")
    assert len(caught.value.problems) == 1


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_no_damage_gives_a_traceback(suffix):
    rng, refused = random.Random(1), 0
    for _ in range(300):
        words = to_map(HALL, suffix, "a.png").replace('"', '\0"\0').replace(": ", ":\0").split("\0")
        end = rng.choice(["", ",\n"])
        words[rng.randrange(len(words))] = rng.choice(["", "0", "-1", "1e999", "null", "[]"]) + end
        try:
            parse_level("".join(words))
        except LevelError:
            refused += 1
    assert 50 < refused < 300


def test_the_parser_is_loaded_only_for_a_map():
    script = (
        "import sys, nightcat.api; nightcat.api.load_level('night-cat');"
        "sys.exit(bool({'pytiled_parser', 'zstd'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_typed_grid_is_a_level_whatever_its_suffix(tmp_path):
    (tmp_path / "a.tmx").write_text("#####\n#S.G#\n#####\n")
    assert load_level(tmp_path / "a.tmx").rows[1] == "#S.G#"
