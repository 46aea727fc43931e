"""A level is the same as a map, also once the real Tiled has opened and saved that."""

import json
import random
from dataclasses import replace

import pytest

from nightcat_maze.files import load_level, parse_level, read_level, shipped_levels
from nightcat_maze.generator import random_level
from nightcat_maze.level import LegendEntry
from nightcat_maze.tiled import SUFFIXES
from nightcat_maze.tiled.writer import to_map
from nightcat_maze.writer import to_toml
from nightcat_pipeline.level_files import write_level
from support.tiled_maps import Map, any_level, run_script, run_tiled, whole

ENCODINGS = {
    "XML": "<tile gid=",
    "CSV": 'encoding="csv"',
    "Base64": 'encoding="base64">',
    "Base64Gzip": '"gzip"',
    "Base64Zlib": '"zlib"',
    "Base64Zstandard": '"zstd"',
}
MAZE = replace(random_level(5, 21, 19), legend={"b": LegendEntry(lamp="#3a8cff")})
MAZE = replace(MAZE, placed={MAZE.find(".")[0]: "b"}, rules={"player_speed": 7.25})


def through_toml(level):
    return parse_level(to_toml(level))


@pytest.mark.parametrize("seed", range(40))
def test_toml_to_tiled_to_toml_loses_nothing(seed, extras):
    level = any_level(random.Random(seed))
    for suffix in SUFFIXES:
        text = to_map(through_toml(level), suffix, "tiles.png")
        assert whole(through_toml(parse_level(text.encode()))) == whole(level)


@pytest.mark.parametrize("name", shipped_levels())
def test_a_shipped_level_is_the_same_as_a_map(name, tmp_path):
    path, _ = write_level(load_level(name), tmp_path / "copy.tmx")
    assert whole(load_level(path)) == whole(load_level(name))
    assert read_level(path).warnings == ()


@pytest.mark.slow
def test_nothing_is_lost_when_tiled_saves_it_even_without_its_pictures(tmp_path, extras):
    levels = {f"{n}{SUFFIXES[n % 2]}": any_level(random.Random(n)) for n in range(40)}
    for name, level in levels.items():
        (tmp_path / name).write_text(to_map(level, name[-4:], "gone.png"), encoding="utf-8")
    run_script(
        tmp_path,
        f"""for (const name of {json.dumps(list(levels))})
                for (const suffix of [".tmx", ".tmj"]) save(load(name), name + suffix);""",
    )
    for name, level in levels.items():
        for suffix in SUFFIXES:
            assert whole(parse_level((tmp_path / (name + suffix)).read_bytes())) == whole(level)


@pytest.mark.slow
def test_every_encoding_flip_and_canvas_of_tileds_is_the_same_level(tmp_path):
    write_level(MAZE, tmp_path / "maze.tmx")
    run_script(
        tmp_path,
        f"""for (const encoding of {json.dumps(list(ENCODINGS))})
            for (const way of ["plain", "flipped", "infinite"]) {{
                const map = load("maze.tmx"), old = map.layerAt(0), layer = new TileLayer("New");
                const [width, height, shift] = [map.width, map.height, way == "infinite" ? -20 : 0];
                map.layerDataFormat = TileMap[encoding];
                map.infinite = way == "infinite";
                layer.width = width;
                layer.height = height;
                map.addLayer(layer);
                const edit = layer.edit();
                for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) {{
                    const flips = way == "flipped" ? (x + y) % 8 : 0;
                    edit.setTile(x + shift, y + shift, old.tileAt(x, y), flips);
                }}
                edit.apply();
                map.removeLayerAt(0);
                for (const suffix of [".tmx", ".tmj"]) save(map, encoding + "-" + way + suffix);
            }}""",
    )
    for encoding, sign in ENCODINGS.items():
        assert sign in (tmp_path / f"{encoding}-plain.tmx").read_text()
    assert '<chunk x="-32"' in (tmp_path / "CSV-infinite.tmx").read_text()
    assert str(0xE000_0001) in (tmp_path / "CSV-flipped.tmx").read_text()
    saved = sorted(tmp_path.glob("*-*.tm?"))
    assert len(saved) == 36
    for path in saved:
        assert (whole(load_level(path)), read_level(path).warnings) == (whole(MAZE), ()), path


@pytest.mark.slow
@pytest.mark.parametrize(("form", "tileset"), [("tmx", "art/set.tsx"), ("json", "art/set.tsj")])
def test_an_external_tileset_is_the_same_level(tmp_path, form, tileset):
    maze = Map(tmp_path / "maze.tmj", MAZE)
    maze.export_tileset("art/first.tsj")
    run_tiled(tmp_path, "--export-tileset", form.replace("tmx", "tsx"), "art/first.tsj", tileset)
    maze.tilesets[0]["source"] = tileset
    maze.save()
    for saved_as, name in (("tmx", "saved.tmx"), ("json", "saved.json")):
        run_tiled(tmp_path, "--export-map", saved_as, "maze.tmj", name)
        assert "spare" not in (tmp_path / name).read_text()
        assert whole(load_level(tmp_path / name)) == whole(MAZE)


@pytest.mark.slow
def test_the_largest_level_opens_in_the_longest_and_the_shortest_encodings(tmp_path):
    level = random_level(1, 256, 256)
    write_level(level, tmp_path / "vast.tmx")
    script = 'map.layerDataFormat = TileMap.{0}; save(map, "{0}.tmx");'
    encodings = ("XML", "Base64Zstandard")
    run_script(tmp_path, 'const map = load("vast.tmx");' + "".join(map(script.format, encodings)))
    assert (tmp_path / "XML.tmx").stat().st_size > 2**20
    assert [load_level(tmp_path / f"{each}.tmx") for each in encodings] == [level, level]
