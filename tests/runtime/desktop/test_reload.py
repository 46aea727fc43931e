import json

import pytest

from nightcat.desktop.reload import POLL_SECONDS, Status, StatusFile
from nightcat.games.night_cat.sim import MODE, NightCatGame
from nightcat.sim.core import Command
from nightcat_maze.space import cell_centre
from support.staged_interface import choice_of

EAST = Command(1, 0)


def write(path, serial, state, message=""):
    path.write_text(json.dumps({"serial": serial, "state": state, "message": message}))


def test_each_change_of_status_is_reported_once(tmp_path):
    path = tmp_path / "status.json"
    write(path, 1, "ok")
    file = StatusFile(path)
    assert file.poll(POLL_SECONDS) is None
    for status in (Status(2, "building", ""), Status(2, "error", "Bad"), Status(3, "ok", "")):
        write(path, *status)
        assert [file.poll(POLL_SECONDS), file.poll(POLL_SECONDS)] == [status, None]


def test_an_error_from_before_the_game_started_is_news(tmp_path):
    write(tmp_path / "status.json", 1, "error", "Bad")
    assert StatusFile(tmp_path / "status.json").poll(0).message == "Bad"


@pytest.mark.parametrize("text", [None, "", "{", "[]", "3", "{}", '{"serial": 1, "state": []}'])
def test_a_status_file_that_makes_no_sense_says_nothing(tmp_path, text):
    if text is not None:
        (tmp_path / "status.json").write_text(text)
    assert StatusFile(tmp_path / "status.json").poll(0) is None


def game_of(*rows):
    return NightCatGame(choice_of(*rows).setup)


@pytest.fixture
def old():
    """One fish taken and one heart lost, at the very east of the fourth cell."""
    game = game_of("S.F..F.G#C", "........##")
    while game.player.x < 11.6:
        game.step([EAST])
    game.hearts = 2
    return game


def test_a_run_carries_on_in_an_edited_level(old):
    new = game_of("S.F..F.G#C", "F#......##")
    MODE.carry_over(old, new)
    assert (new.player.x, new.player.z) == (old.player.x, old.player.z)
    assert (new.tick, new.hearts, new.taken) == (old.tick, 2, 1)
    for _ in range(60):
        new.step([EAST])
    assert [fish.taken for fish in new.fish] == [True, True, False]


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        (("S.F#.F.G#C", "........##"), (0, 0)),
        (("S.F.#F.G#C", "........##"), (3, 0)),
        (("SG#.#C", "..####"), (0, 0)),
        (("SGC",), (0, 0)),
    ],
    ids=["walled over", "clipped by a wall", "sealed in", "off the grid"],
)
def test_the_ghost_is_moved_when_its_place_has_gone(old, rows, cell):
    new = game_of(*rows)
    MODE.carry_over(old, new)
    assert (new.player.x, new.player.z) == cell_centre(cell)
