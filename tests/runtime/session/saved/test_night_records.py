"""A night's cats and things are in its replays, its packs and the key of its record."""

from dataclasses import replace

import pytest

from nightcat.games.registry import MODES, open_level
from nightcat.session.replay.file import decode, encode
from nightcat.session.saved.records import _record_key
from nightcat.sim.core import Setup
from nightcat_maze.files import load_level, parse_level
from nightcat_maze.writer import to_toml
from support.nights import EVERYTHING
from support.packs import write_pack
from support.recorded_runs import bot_replay

LEVEL = parse_level(EVERYTHING)


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("[7, 5], ", "", True),
        (", patrol = []", "", True),
        ('"ambusher"', '"stalker"', True),
        ("turn = 90", "turn = 180", True),
        ("#F..P.#", "#F.P..#", True),
        ('"bones"', '"yarn"', True),
        ("Sh..x.", "Sh.x..", True),
        ("h = {", 'h = { lamp = "#ff0000",', True),
        ("turn = 90", "turn = 90.0", False),
        ("Hold", "Keep", False),
        ("#Sh.", "#S.h", False),
        ("Z", "W", False),
    ],
)
def test_a_record_is_kept_by_what_makes_the_night_hard(old, new, matters):
    assert old in EVERYTHING
    edited = parse_level(EVERYTHING.replace(old, new))
    assert (_record_key(Setup(edited)) != _record_key(Setup(LEVEL))) is matters


def test_another_games_level_with_cats_and_lamps_keeps_its_released_key():
    assert _record_key(Setup(load_level("ossuary"))) == "c8fdc6ae57934954"


def test_a_replay_holds_the_whole_night(tmp_path):
    (path := tmp_path / "night.toml").write_text(EVERYTHING, encoding="utf-8")
    replay = decode(encode(bot_replay(level=path, most_ticks=30)), MODES)
    assert replace(replay.setup.level, lineages={}) == LEVEL


def test_a_pack_holds_the_whole_night(tmp_path):
    pack = write_pack(tmp_path / "nights.nightcat", {"everything": to_toml(LEVEL)})
    assert open_level(pack).level == LEVEL
