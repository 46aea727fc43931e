"""A link names a maze, and "Copy link" makes one that gives the same maze."""

import pytest

from nightcat.browser.links import config_of, query_of
from nightcat.cli.options import choose
from nightcat.games.registry import MODES, library
from nightcat.session.saved.profile import Profile
from nightcat_maze.errors import UserError
from support.recorded_runs import short_level


def opened(query, profile=None):
    return config_of(query, profile or Profile(None, MODES))


@pytest.mark.parametrize(
    "options",
    [
        {"level": "cloister", "seed": 4, "difficulty": "hard"},
        {"level": "night-7", "seed": 0},
        *({"mode": game, "random": True, "seed": 77} for game in MODES),
        {"random": True, "seed": 9, "size": (21, 15)},
        {"mode": "maze-escape", "players": 3, "ai": 2, "seed": 5}
        | {"options": list(MODES["maze-escape"].options)},
    ],
)
def test_a_copied_link_gives_the_same_setup(options):
    config = choose(**options)
    assert opened(query_of(config, library())).setup == config.setup


def test_a_players_own_level_has_no_link(tmp_path):
    assert query_of(choose(str(short_level("night-cat", tmp_path))), library()) is None


def test_what_is_left_out_is_as_the_player_last_had_it():
    profile = Profile(None, MODES)
    profile.progress.add("night-1", frozenset({"escaped"}))
    profile.preferences.remember(choose("night-1", difficulty="easy").setup)
    config = opened("game=Nine-Lives+&utm_source=a&fbclid=b&v=1", profile)
    assert (config.path.stem, config.setup.difficulty) == ("night-2", "easy")
    assert not config.seed_given


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=nine-life", "nine-lives"),
        ("level=/etc/passwd", "There is no level"),
        ("levle=cloister", "'level' may be meant"),
        ("game=ghost-maze&level=cloister", "not Ghost Maze"),
        ("seed=-1", "whole number"),
        ("seed=" + "9" * 5000, "whole number"),
        ("size=big", "21x15"),
        ("size=1x99999", "cells"),
        ("level=cloister&size=21x15", "only a random maze"),
        ("difficulty=nightmare", "easy, normal, hard"),
        ("players=2", "from 1 to 1"),
        ("options=fly", "no option 'fly'"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_is_told_its_cause(query, words):
    with pytest.raises(UserError, match=words):
        opened(query)
