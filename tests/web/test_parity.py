"""The two back ends agree: on replays, and on the picture."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from nightcat.cli.options import choose
from nightcat.desktop.disk_store import read_replay
from nightcat.desktop.offscreen import BotRun
from nightcat.games.registry import MODES, open_level
from nightcat.scene.shaders import MOST_BONES
from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat.session.replay.file import encode
from nightcat_maze.scenery.themes import theme_name
from nightcat_maze.theme_folders import shipped_themes
from support.cards import Cards, left_half, pattern
from support.packs import CAT, rewrite, write_pack
from support.recorded_runs import bot_replay

pytestmark = [pytest.mark.gl, pytest.mark.long]

WINDOW = (640, 360)
SCENE_TOLERANCE, INTERFACE_TOLERANCE, BLOCK = (1.0, 28), (3.5, 60), 8
"""Of 255: the mean difference, and the greatest between two blocks of 8 x 8 pixels."""
RESEED = """from dataclasses import replace
program.app.{}(lambda old: replace(old, setup=old.with_seed({}), seed_given=True))"""
SCENES = (
    ({"level": "night-cat"}, 420, "medium"),
    ({"level": "night-6"}, 600, "medium"),
    ({"level": "three-sisters"}, 300, "high"),
    ({"level": "ghost-maze"}, 400, "low"),
    ({"mode": "maze-escape", "players": 2, "ai": 1}, 300, "medium"),
    ({"level": "night-1"}, 300, "low"),
)
"""A run, a tick of it, and a quality."""


def differences(one, other):
    mean = np.abs(np.asarray(one, float) - np.asarray(other, float)).mean()
    small, other_small = (np.asarray(each.reduce(BLOCK), float) for each in (one, other))
    return mean, np.abs(small - other_small).max()


def assert_alike(desktop, player, name, tmp_path, *, interface=False):
    player.python(f"program.app.canvas.set_visible({interface})")
    theirs, ours = desktop.capture(interface=interface), player.picture()
    both = Image.fromarray(np.hstack([theirs, ours]))
    both.save(tmp_path / f"{name}.png")
    mean, block = differences(theirs, ours)
    most_mean, most_block = INTERFACE_TOLERANCE if interface else SCENE_TOLERANCE
    assert np.asarray(theirs).max() > 200
    assert mean <= most_mean and block <= most_block, tmp_path / f"{name}.png"


def pass_ticks(desktop, player, ticks):
    for _ in range(ticks):
        desktop.app.update(1 / 60)
    desktop.app.update(0)
    for _ in range(5):  # Frames on the way, so that buffers grow after they have been drawn.
        player.wait(ticks / 5 / 60, 1 / 60)


def test_each_games_replays_verify_on_the_other_back_end(visit, tmp_path):
    player = visit()
    for game in MODES:
        replay = bot_replay("careful", mode=game, seed=3, most_ticks=20_000)
        assert replay.outcome
        player.drop(theirs_replay=encode(replay))
        assert player.said(f"Verified: {replay.setup.level.name}, {replay.outcome}")
        player.until(f"program.app.watching and program.app.config.setup.level.mode == {game!r}")

        player.python(RESEED.format("choose", 4))
        player.win()
        player.python("program.app.show_title()")
        player.wait(0.6)
        player.press("Share")
        with player.page.expect_download() as saving:
            player.press("Save replay")
        saving.value.save_as(path := tmp_path / saving.value.suggested_filename)
        command = [sys.executable, "-m", "nightcat", "replay", path, "--verify", "--json"]
        said = json.loads(subprocess.run(command, capture_output=True).stdout)
        assert (said["ok"], said["mode"], bool(said["outcome"])) == (True, game, True)
        assert read_replay(path).setup.seed == 4


def test_frames_of_each_theme_match(visit, tmp_path):
    player, themes = visit("?seed=5", WINDOW), set()
    with BotRun(choose(random=True, seed=5), bot=None, size=WINDOW) as desktop:
        for number, (options, ticks, quality) in enumerate(SCENES):
            replay = bot_replay("careful", most_ticks=ticks + 60, **options)
            themes.add(theme_name(replay.setup.level))
            desktop.app.live_settings.set("quality", quality)
            desktop.app.open_replay(replay, Path("a.replay"))
            player.python(f"program.app.live_settings.set('quality', {quality!r})")
            player.drop(a_replay=encode(replay))
            player.until(
                f"getattr(program.app.session.scores.last, 'digest', 0) == {replay.digest!r}"
            )
            pass_ticks(desktop, player, ticks)
            assert player.python("program.app.run.game.tick") == desktop.game.tick > 0
            assert_alike(desktop, player, str(number), tmp_path)
        desktop.app.pause()
        desktop.app.last_offer = {"Share": desktop.app.quit}
        desktop.app.canvas.redraw()
        player.python("program.app.pause()")
        pass_ticks(desktop, player, 60)
        assert_alike(desktop, player, "paused", tmp_path, interface=True)
    assert themes == set(shipped_themes())


def hand_made_pack(path):
    """Its floor has a picture, and its cat is a cut-out and a fade with very many bones."""
    kit = Glb.parse(Assets.find().model("kit_far").read_bytes())
    floor = Cards()
    floor.tree, floor.binary = kit.tree, kit.binary
    mesh = next(each for each in kit.all("meshes") if each["name"] == "floor_1")
    stripes = pattern(lambda u, v: (u * 4 % 1 < 0.7) | (v < 0.3), (255, 120, 0))
    surface = {"baseColorTexture": floor.texture(stripes)}
    material = floor._add("materials", {"alphaMode": "MASK", "pbrMetallicRoughness": surface})
    mesh["name"] = "floor"
    for part in mesh["primitives"]:
        part["material"] = material
    cat = Cards().skinned().card("MASK", pattern(left_half, (0, 255, 0)))
    cat.card("BLEND", pattern(lambda u, v: v, (255, 0, 255)), z=0.5)
    skin, nodes = cat.tree["skins"][0], cat.tree["nodes"]
    spare = range(len(nodes), len(nodes) + MOST_BONES)
    nodes += [{"name": f"spare {number}"} for number in spare]
    nodes[1]["children"] += spare
    skin["joints"] += spare
    binds = np.tile(np.eye(4, dtype="<f4").ravel(), (len(skin["joints"]), 1))
    skin["inverseBindMatrices"] = cat._accessor(binds)
    place = "themes/own.winter/models/kit.floor_1.glb"

    def change(index):
        theme = index["themes"]["own.winter"]
        theme["files"]["models/kit.floor_1.glb"] = place
        theme["scenery"]["parts"] = {"floor": 1}

    text = 'name = "Frost"\ntheme = "winter"\ngrid = """\n.C...\n.....\n.S.FG\n"""\n'
    write_pack(path, {"frost": text}, {CAT: cat.to_bytes(), place: floor.to_bytes()})
    rewrite(path, change)
    return path


def test_a_picked_pack_is_drawn_in_its_own_art(visit, tmp_path):
    pack, player = hand_made_pack(tmp_path / "winter.nightcat"), visit(size=WINDOW)
    player.press("Share")
    with player.page.expect_file_chooser() as choosing:
        player.press("Open a file")
    choosing.value.set_files(pack)
    player.until("program.app.config.setup.level.pack")
    player.python("program.app.live_settings.set('quality', 'medium')")
    with BotRun(choose("night-cat"), bot=None, size=WINDOW) as desktop:
        desktop.app.choose(lambda _: choose(str(pack), seed=7))
        player.python(RESEED.format("play", 7))
        desktop.app.retry()
        pass_ticks(desktop, player, 90)
        assert open_level(pack).level == desktop.game.setup.level
        assert_alike(desktop, player, "pack", tmp_path)
