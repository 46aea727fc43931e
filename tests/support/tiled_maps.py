"""Tiled maps for tests: ones edited as an artist would, and the real Tiled to save them."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from nightcat_maze.files import parse_level, read_level
from nightcat_maze.generator import random_level
from nightcat_maze.level import FLOOR, WALL, LegendEntry
from nightcat_maze.modes import MODES
from nightcat_maze.problems import LevelError
from nightcat_maze.tiled.writer import to_map

HALL = parse_level('name = "Hall"\ngrid = """\n######\n#S..G#\n#....#\n######\n"""')
WALL_TILE, FLOOR_TILE, START_TILE, GATE_TILE, FISH_TILE = range(1, 6)
SPARE_TILE = 11
FLIPPED = 0x8000_0000

_TEXTS = ["Plain", "007", "true", "1e3", "#ff102030", "<a b='c'>&amp; \"d\"", "é 猫 🌲", "a\\n"]
_TEXTS += ["no\xa0break", "<!ENTITY a>", "two  spaces", '"quoted"', "\uffff", "```"]
_NUMBERS = [0, 7, -3, 7.0, 6.5, 0.1 + 0.2, 1 / 3, 1e-7, 123456.789, 1e22, 2**31, -(2**31), -0.0]
_NUMBERS += [2**53 + 1, 5e-324]
EXTRAS = {"depth": float, "motto": str, "wet": bool}


def any_level(rng):
    """For games that have the legend keys in `EXTRAS`."""
    maze = random_level(rng.randrange(1000), rng.randint(7, 21), rng.randint(7, 21))
    legend = {each: _any_entry(rng) for each in rng.sample("Tt12\"'\\<&é木🌲", rng.randint(0, 7))}
    placed = {}
    for marker in (WALL, FLOOR):
        if fitting := [character for character in legend if legend[character].marker == marker]:
            placed |= {c: rng.choice(fitting) for c in maze.find(marker) if rng.random() < 0.3}
    rules = rng.sample(["player_speed", "speed", "rules.a", "a b"], rng.randint(0, 4))
    return replace(
        maze,
        name=rng.choice(_TEXTS),
        mode=rng.choice(list(MODES)),
        seed=rng.choice([0, -1, 2**31 - 1, 2**31, -(2**63), 2**63 - 1, rng.getrandbits(62)]),
        theme=rng.choice([None, "crypt", "./my themes\\winter/", "7"]),
        idea=rng.choice(["", *_TEXTS]),
        order=rng.choice([None, *_NUMBERS]),
        rules={key: rng.choice([*_NUMBERS, rng.random()]) for key in rules},
        legend=legend,
        placed=placed,
    )


def _any_entry(rng):
    name, lamp = rng.choice(["tree", *_TEXTS]), f"#{rng.getrandbits(24):06x}"
    turn = rng.choice([None, *_NUMBERS])
    extras = {
        "depth": rng.choice(_NUMBERS),
        "motto": rng.choice(["", " a\r\n\tb\0 ", *_TEXTS]),
        "wet": rng.random() < 0.5,
    }
    entries = [
        LegendEntry(lamp=lamp),
        LegendEntry(wall=name),
        LegendEntry(name, turn=turn, wall="crypt"),
        LegendEntry(name, rng.random() < 0.5, turn, rng.choice([None, lamp]), extras=extras),
        LegendEntry(extras=dict([rng.choice(list(extras.items()))])),
    ]
    return rng.choice(entries)


def whole(level):
    """With what `==` leaves out, and each number's own type and sign."""
    numbers = level.order, sorted(level.rules.items()), [e.turn for e in level.legend.values()]
    return level, level.idea, list(level.legend), repr(numbers)


class Map:
    """One of ours in JSON, to edit."""

    def __init__(self, path, level=HALL):
        self.path, self.json = path, json.loads(to_map(level, ".tmj", "tiles.png"))
        self.layers, self.tilesets = self.json["layers"], self.json["tilesets"]

    def paint(self, cell, number, layer=None):
        (layer or self.layers[0])["data"][cell[1] * self.json["width"] + cell[0]] = number

    def add_layer(self, name, cells, **fields):
        layer = self.layers[0] | {"name": name, "data": [0] * len(self.layers[0]["data"])} | fields
        for cell, number in cells.items():
            self.paint(cell, number, layer)
        self.layers.append(layer)
        return layer

    def give(self, name, kind, value, tile=None):
        """A property, to the map or to the tile of that number."""
        owner = self.tilesets[0]["tiles"][tile - 1] if tile else self.json
        others = [each for each in owner.get("properties", []) if each["name"] != name]
        owner["properties"] = [*others, {"name": name, "type": kind, "value": value}]

    def export_tileset(self, name):
        """Gives what the new file holds."""
        tileset = self.tilesets[0] | {"type": "tileset"}
        self.tilesets[0] = {"firstgid": tileset.pop("firstgid"), "source": name}
        save_by_rename(self.path.parent / name, json.dumps(tileset))
        return tileset

    def save(self):
        save_by_rename(self.path, json.dumps(self.json))
        return self.path

    def read(self):
        return read_level(self.save())

    def errors(self):
        with pytest.raises(LevelError) as caught:
            self.read()
        return caught.value.problems


def save_by_rename(path, text):
    path.parent.mkdir(exist_ok=True)
    (part := path.with_name(f"{path.name}.aBcDeF")).write_text(text, encoding="utf-8")
    part.replace(path)


def run_tiled(folder: Path, *arguments):
    assert shutil.which("tiled"), "tiled is not installed. `make test` installs it."
    homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
    environment = os.environ | dict.fromkeys(homes, str(folder)) | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["tiled", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr


def run_script(folder: Path, script: str):
    """In one start of Tiled, whose command line runs a script only as a format to export in."""
    extensions = folder / "tiled" / "extensions"
    extensions.mkdir(parents=True, exist_ok=True)
    (extensions / "job.js").write_text(f"""
        const folder = {json.dumps(f"{folder}/")};
        const form = name => tiled.mapFormat(name.endsWith(".tmx") ? "tmx" : "json");
        const load = name => form(name).read(folder + name);
        const save = (map, name) => form(name).write(map, folder + name);
        tiled.registerMapFormat("job", {{name: "job", extension: "job", write() {{ {script} }}}});
    """)
    run_tiled(folder, "--export-map", "job", Map(folder / "job.tmj").save(), "out.job")
