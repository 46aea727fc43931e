import json
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from nightcat.games.registry import MODES
from nightcat.sim.core import Setup
from nightcat.sim.trials import Tally, run_trial
from nightcat_maze.errors import UserError
from nightcat_maze.files import load_level, parse_level
from nightcat_maze.routes import shortest_tour
from nightcat_pipeline.commands.playtest import command
from nightcat_pipeline.playtest import palette
from nightcat_pipeline.playtest.findings import Findings
from nightcat_pipeline.playtest.maze_map import draw_maze

GAUNTLET = 'grid = """\n#########\n#S..C.FG#\n#########\n"""\n'


@pytest.fixture
def level_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gauntlet.toml").write_text(GAUNTLET)
    return "gauntlet.toml"


def run(*arguments):
    return CliRunner().invoke(command, ["--runs", "2", *arguments])


def test_the_summary_has_each_bot_and_the_route_and_the_map_is_written(level_file):
    lines = run(level_file).stdout.splitlines()
    rates = [line.split()[:2] for line in lines[3:6]]
    assert rates == [["idle", "0%"], ["greedy", "100%"], ["careful", "100%"]]
    assert "Shortest route: 6 steps" in lines
    with Image.open("gauntlet-playtest.png") as image:
        assert len(image.getcolors(100_000)) > 100


def test_json(level_file):
    report = json.loads(run(level_file, "--json", "--out", "map.png").stdout)
    assert (report["route_steps"], report["route_exact"], report["map"]) == (6, True, "map.png")
    assert (report["bots"]["greedy"]["wins"], report["bots"]["idle"]["wins"]) == (2, 0)
    hurts = report["bots"]["greedy"]["hurts"] + report["bots"]["careful"]["hurts"]
    assert sum(spot["hurts"] for spot in report["hot_spots"]) == hurts > 0


def test_the_map_never_replaces_the_level(level_file, tmp_path):
    assert run(level_file, "--out", level_file).exit_code == 2
    assert (tmp_path / level_file).read_text() == GAUNTLET


def test_a_missing_folder_is_refused(level_file):
    error = run(level_file, "--out", "nowhere/map.png").exception
    assert isinstance(error, UserError)
    assert "no folder nowhere" in str(error)


def test_the_route_is_an_unbroken_shortest_walk_through_every_fish():
    level = load_level("night-cat")
    route = Findings(Setup(level), 0, {}, shortest_tour(level)).route
    assert (route[0], route[-1], len(route)) == (level.start, level.gate, 71)
    assert set(level.fish) <= set(route)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(route))


def test_the_map_is_hot_only_where_bots_were_hurt():
    level = parse_level('grid = "S.......C.......FG"\n[rules]\ncat_top_speed = 0')
    setup = Setup(level)
    tallies = {"greedy": Tally([run_trial(MODES[setup.level.mode], setup, "greedy")])}
    image = draw_maze(Findings(setup, 1, tallies, shortest_tour(level)))
    cell = image.width // level.width
    red, _, blue = image.getpixel((8 * cell, cell // 3))
    assert red > 200 > blue
    assert image.getpixel((3 * cell, cell // 3)) == palette.FLOOR


def test_a_crypt_is_played_by_its_own_bots_and_mapped_with_its_own_symbols(level_file, tmp_path):
    (tmp_path / level_file).write_text('mode = "ghost-maze"\ngrid = "S.?.^.L.G"')
    report = json.loads(run(level_file, "--json").stdout)
    wins = {bot: tally["wins"] for bot, tally in report["bots"].items()}
    assert wins == {"idle": 0, "explorer": 2, "greedy": 2, "careful": 2}
    with Image.open(report["map"]) as image:
        colours = {colour for _, colour in image.getcolors(100_000)}
    assert {palette.INKY, palette.STEEL} <= colours
    assert palette.CAT not in colours


def test_it_takes_a_mode_and_a_team(level_file):
    Path("hop.txt").write_text("SG\n")
    out = run("hop.txt", "--mode", "maze-escape", "--players", "3", "--ai", "2").stdout
    assert "3 players (2 AI)" in out
    assert "Shortest route: 1 step\n" in out


def winding(bends, rules=""):
    """A Ghost Maze of one corridor. Each bend adds 204 steps, and 40 are walked in a minute."""
    hall, wall = "." * 101, "#" * 100
    grid = ([hall, wall + ".", hall, "." + wall] * bends)[:-1]
    grid[0], grid[-1] = "S" + hall[1:], "G" + hall[1:]
    text = "\n".join(grid)
    return f'mode = "ghost-maze"\ngrid = """\n{text}\n"""\n[rules]\nplayer_speed = 2\n{rules}'


@pytest.mark.slow
def test_a_route_too_long_for_a_bot_run_is_not_blamed_on_the_layout(level_file):
    Path(level_file).write_text(winding(2, "arrival_seconds = 3600"))
    out = run(level_file, "--runs", "1").stdout
    assert "too long for a bot run: walking it takes about 10 min 9 s." in out
    assert "shorten the route" in out
    assert "more loops" not in out


def test_bots_that_are_beaten_are_told_of_besides(level_file):
    Path(level_file).write_text(winding(2))
    out = run(level_file).stdout
    assert "too long for a bot run" in out
    assert "6 of 6 runs were lost before the limit. Try more loops" in out
    Path(level_file).write_text(winding(1))
    out = run(level_file).stdout
    assert "No bot won. Try more loops" in out
    assert "too long" not in out


def test_the_map_tells_a_solid_prop_and_a_lamp_from_a_wall():
    legend = 'T = {prop = "tree", solid = true}\nb = {lamp = "#123456"}\nH = {wall = "crypt"}'
    level = parse_level(f'grid = "THSbG"\n[legend]\n{legend}')
    image = draw_maze(Findings(Setup(level, 1), 0, {}, shortest_tour(level)))
    side = image.height
    prop, wall, _, lamp, _ = (
        {colour for _, colour in image.crop((x, 0, x + side, side)).getcolors(side * side)}
        for x in range(0, image.width, side)
    )
    assert {palette.STONE, palette.WALL_TOP} & prop == {palette.STONE}
    assert {palette.STONE, palette.WALL_TOP} & wall == {palette.WALL_TOP}
    assert (0x12, 0x34, 0x56) in lamp
