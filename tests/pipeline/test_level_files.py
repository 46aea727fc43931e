"""A Tiled map through the commands that write and take a level."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from nightcat import api
from nightcat.cli import cli as game_cli
from nightcat.cli.running import run_cli
from nightcat.games.registry import MODES, library
from nightcat_maze.errors import UserError
from nightcat_maze.files import load_level
from nightcat_maze.level import LegendEntry
from nightcat_maze.tiled.writer import COLUMNS, TILE_PIXELS, tiles_of
from nightcat_pipeline.cli import cli
from nightcat_pipeline.inputs import theme_places
from nightcat_pipeline.level_files import write_level
from support.real_window import game_window
from support.tiled_maps import HALL, SPARE_TILE, START_TILE, WALL_TILE, Map, save_by_rename
from support.toy_project import wait_until
from support.xvfb import needs_x11, xvfb


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(group, *arguments):
        with pytest.raises(SystemExit):
            run_cli(group, [*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("mode", MODES)
def test_new_writes_the_same_maze_in_every_form(run, mode):
    for name in ("a.toml", "a.tmx", "a.TMJ"):
        assert run(cli, "new", name, "--seed=4", f"--mode={mode}")["path"] == name
    assert api.load_level("a.toml") == api.load_level("a.tmx") == api.load_level("a.TMJ")
    assert run(cli, "check", "a.tmx") == run(cli, "check", "a.toml")


def test_every_tile_has_a_picture_of_its_own(tmp_path):
    entries = [LegendEntry("tree"), LegendEntry("tree", True), LegendEntry(wall="crypt")]
    entries += [LegendEntry(lamp="#ff0000")] * 2
    level = replace(HALL, legend=dict(zip("tTH木林", entries, strict=True)))
    _, picture = write_level(level, tmp_path / "a.tmx")
    places = (divmod(n, COLUMNS) for n in range(len(tiles_of(level))))
    boxes = [[n * TILE_PIXELS for n in (x, y, x + 1, y + 1)] for y, x in places]
    with Image.open(picture) as sheet:
        assert len({sheet.crop(box).tobytes() for box in boxes}) == len(boxes) == 20


def test_no_file_is_overwritten(tmp_path):
    (theirs := tmp_path / "a-tiles.png").write_text("a drawing")
    path, picture = write_level(HALL, tmp_path / "a.tmx")
    assert (theirs.read_text(), picture.name in path.read_text()) == ("a drawing", True)
    with pytest.raises(UserError, match="already exists"):
        write_level(replace(HALL, mode="ghost-maze"), path)
    assert sorted(tmp_path.iterdir()) == sorted([theirs, path, picture])


def test_check_gives_the_layer_and_cell(run):
    hall = Map(Path("hall.tmj"))
    hall.paint((3, 2), START_TILE)
    [error] = run(cli, "check", hall.save())["errors"]
    assert (error["layer"], error["cell"], error["line"]) == ("Maze", [3, 2], 0)


def test_a_replay_needs_no_map(run):
    path = Map(Path("hall.tmj")).save()
    assert run(game_cli, "simulate", path, "--record=run.replay")["ok"]
    path.unlink()
    assert run(game_cli, "replay", "run.replay", "--verify")["ok"]


@pytest.mark.parametrize("external", [False, True])
def test_an_installed_map_needs_nothing_that_stays_behind(run, tmp_path, external):
    hall = Map(tmp_path / "work" / "hall.json")
    if external:
        hall.export_tileset("ours.tsj")
    assert Path(run(game_cli, "install", hall.save())["path"]).name == "hall.tmj"
    shutil.rmtree(tmp_path / "work")
    assert api.load_level("hall") == HALL


def test_the_picker_sees_an_edit_to_a_tileset_file(tmp_path):
    hall, levels = Map(tmp_path / "hall.tmj"), library(tmp_path)
    tileset = hall.export_tileset("ours.tsj")
    hall.save()
    assert levels.entries()[-1].level == HALL
    tileset["tiles"][1]["type"] = "candle"
    save_by_rename(tmp_path / "ours.tsj", json.dumps(tileset))
    assert levels.entries()[-1].level.rows[2] == "#****#"


def test_a_broken_maps_themes_are_watched(tmp_path):
    hall = Map(tmp_path / "hall.tmj")
    hall.give("theme", "string", "winter")
    hall.give("wall", "string", "ice", SPARE_TILE)
    hall.paint((2, 2), START_TILE)
    assert {tmp_path / "winter", tmp_path / "ice"} <= theme_places(hall.save())


@needs_x11
@pytest.mark.blender
@pytest.mark.gl
def test_with_watch_a_saved_wall_and_a_saved_tileset_show_in_the_game(tmp_path):
    path, _ = write_level(HALL, tmp_path / "hall.tmx")
    spare = '<tileset name="More"><properties><property name="nightcat" value="1"/></properties>'
    spare += '<tile id="0" type="{}"/></tileset>'
    save_by_rename(tmp_path / "art/more.tsx", spare.format("floor"))
    text = path.read_text().replace(
        "<layer", '<tileset firstgid="99" source="art/more.tsx"/><layer'
    )
    path.write_text(text := text.replace("1,2,2,2,2,1", "1,2,2,2,99,1"))
    status = tmp_path / ".watch/status.json"
    watch = [sys.executable, "-m", "nightcat_pipeline", "watch", path, "--no-game", "--cache=cache"]
    play = ("play", path, "--assets=.watch", f"--reload={status}")
    with subprocess.Popen(watch, cwd=tmp_path) as watcher, xvfb() as display:
        try:
            wait_until(lambda: status.exists() and json.loads(status.read_text())["state"] == "ok")
            with game_window(display, tmp_path, *play, "--window=400x300", "--quality=low") as game:
                assert game.wait().rows[2] == "#....#"
                save_by_rename(path, text.replace("1,2,2,2,99", f"1,{WALL_TILE},2,2,99"))
                game.wait(lambda state: state.rows[2] == "##...#")
                save_by_rename(tmp_path / "art/more.tsx", spare.format("wall"))
                game.wait(lambda state: state.rows[2] == "##..##")
        finally:
            watcher.terminate()
    assert load_level(path).rows[2] == "##..##"
