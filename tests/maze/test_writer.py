import subprocess
import sys
import tomllib

from nightcat_maze.level import Level
from nightcat_maze.writer import to_toml


def test_any_text_can_be_a_name_or_a_rules_key():
    text = "".join(map(chr, range(160)))
    table = tomllib.loads(to_toml(Level(("S.G",), name=text, rules={text: 1e-7, "a.b": 2})))
    assert (table["name"], table["rules"]) == (text, {text: 1e-7, "a.b": 2})


def test_tomlkit_is_not_loaded_until_a_level_is_written():
    script = "import sys, nightcat_maze.writer; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
