import random
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from nightcat_maze.files import parse_level
from nightcat_maze.generator import random_level
from nightcat_maze.level import FLOOR, WALL, LegendEntry, Level
from nightcat_maze.writer import to_toml


def test_any_text_can_be_a_name_or_a_rules_key():
    text = "".join(map(chr, range(160)))
    table = tomllib.loads(to_toml(Level(("S.G",), name=text, rules={text: 1e-7, "a.b": 2})))
    assert (table["name"], table["rules"]) == (text, {text: 1e-7, "a.b": 2})


def test_tomlkit_is_not_loaded_until_a_level_is_written():
    script = "import sys, nightcat_maze.writer; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_level_with_no_theme_or_legend_is_written_as_it_was_released():
    released = Path(__file__).parents[1] / "released/fixtures/levels/seed-7-night-cat.toml"
    assert to_toml(random_level(7)) == released.read_text(encoding="utf-8")


def any_entry(rng):
    def name():
        return rng.choice(["tree", "Ice Statue", '..\\th"emes/é'])

    lamp, turn = f"#{rng.getrandbits(24):06x}", rng.choice([None, 0, -90, 12.5])
    return rng.choice(
        [
            LegendEntry(lamp=lamp),
            LegendEntry(wall=name()),
            LegendEntry(name(), turn=turn, wall=name()),
            LegendEntry(name(), rng.random() < 0.5, turn, rng.choice([None, lamp])),
        ]
    )


@pytest.mark.parametrize("seed", range(60))
def test_a_level_with_a_legend_reads_back_the_same(seed):
    rng, maze = random.Random(seed), random_level(seed, 7, 7)
    characters = rng.sample("Tt12\"'\\~`=-[{,é木🌲\u201c", rng.randint(1, 4))
    legend = {character: any_entry(rng) for character in characters}
    share, placed = rng.choice([0.3, 1]), {}
    for marker in (WALL, FLOOR):
        if fitting := [character for character in legend if legend[character].marker == marker]:
            cells = [cell for cell in maze.find(marker) if rng.random() < share]
            placed |= {cell: rng.choice(fitting) for cell in cells}
    level = replace(
        maze,
        theme=rng.choice([None, "crypt", "my themes\\winter"]),
        idea=rng.choice(["", 'Say "boo" # twice']),
        order=rng.choice([None, 0, -1.5]),
        rules=rng.choice([{}, {"player_speed": 7.5}]),
        legend=legend,
        placed=placed,
    )
    back = parse_level(to_toml(level))
    assert (back, back.idea, back.order) == (level, level.idea, level.order)
