"""The real `watch`, following a level's theme."""

import json
import subprocess
import sys

import pytest
from PIL import Image

from nightcat.desktop.reload import read_status
from nightcat.session.assets import Assets
from nightcat_maze.files import load_level
from nightcat_pipeline import watching
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.schedule import BuildContext
from support.toy_project import wait_until

LEVEL = 'theme = "{}"\ngrid = """\n####\n#SG#\n####\n"""\n'
RED, GREEN, BLUE = [1, 0, 0], [0, 1, 0], [0, 0, 1]


@pytest.mark.blender
def test_watch_follows_a_theme_from_before_it_exists(tmp_path):
    level, serials = tmp_path / "hall.toml", [0]

    def save(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / ".part").write_text(text)
        (tmp_path / ".part").replace(tmp_path / name)
        return outcome()

    def outcome():
        def status():
            assert watch.poll() is None
            path = tmp_path / ".watch/status.json"
            found = json.loads(path.read_bytes()) if path.exists() else {"serial": 0}
            return found["serial"] > serials[-1] and found["state"] != "building" and found

        found = wait_until(status)
        serials.append(found["serial"])
        return found["message"] if found["state"] == "error" else "ok"

    def drawn():
        return Assets.find(tmp_path / ".watch").for_level(load_level(level))

    level.write_text(LEVEL.format("winter"))
    command = [sys.executable, "-m", "nightcat_pipeline", "watch", "hall.toml", "--no-game"]
    with subprocess.Popen([*command, "--cache=cache"], cwd=tmp_path) as watch:
        try:
            assert "no theme 'winter'" in outcome()
            assert "no theme 'cold'" in save("winter/theme.toml", 'extends = "cold"')
            assert save("cold/theme.toml", '[light]\nmoon = "#ff0000"') == "ok"
            assert (drawn().theme.name, drawn().style("light")["moon"]) == ("winter", RED)
            assert save("cold/theme.toml", '[light]\nmoon = "#00ff00"') == "ok"
            assert drawn().style("light")["moon"] == GREEN

            Image.new("RGB", (8, 8), "blue").save(tmp_path / "heart.png")
            (tmp_path / "heart.png").replace(tmp_path / "cold/heart.png")
            assert (outcome(), "images/heart.png" in drawn().theme.files) == ("ok", True)
            (tmp_path / "cold/heart.png").unlink()
            assert (outcome(), drawn().theme.files) == ("ok", {})

            links = {"asset": {"version": "2.0"}, "images": [{"uri": "../library/moss.png"}]}
            assert "moss.png is missing" in save("winter/statue.gltf", json.dumps(links))
            assert "moss.png is missing" not in save("library/moss.png", "there now")

            assert "has no theme.toml" in save("hall.toml", LEVEL.format("."))
            assert save("theme.toml", '[light]\nmoon = "#0000ff"') == "ok"
            assert drawn().style("light")["moon"] == BLUE
        finally:
            watch.terminate()


def test_a_level_that_is_saved_in_the_middle_of_a_build_is_news_at_once(tmp_path, monkeypatch):
    level, out, told = tmp_path / "hall.toml", tmp_path / "out", []
    level.write_text(LEVEL.format("crypt"))

    def long_build(_plan, _out, _context, display):
        for text in (None, "# Saved again.", None):
            if text:
                level.write_text(text)
            display.working([], 1, None)
            told.append(read_status(out / "status.json"))
        raise KeyboardInterrupt

    monkeypatch.setattr(watching, "build", long_build)
    context = BuildContext(Cache(tmp_path / "cache"), None, None)
    with pytest.raises(KeyboardInterrupt):
        watching.Watch(watching.Watched(str(level), out, None, None, "draft"), context, False).run()
    assert told[0] != told[1] == told[2]
    assert {status.state for status in told} == {"building"}
