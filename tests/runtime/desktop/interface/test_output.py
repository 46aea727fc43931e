"""The interface's pixels, read back from its textures: no window is needed."""

import hashlib
import json
import shutil
from io import BytesIO

import numpy as np
import pytest
from panda3d.core import NodePath
from PIL import Image

from nightcat.cli.options import choose
from nightcat.desktop.interface.output import PandaInterface
from nightcat.games.night_cat.sim import EventKind
from nightcat.games.night_cat.ui.panels import title
from nightcat.session.assets import Assets
from nightcat.session.build import AssetError
from nightcat.sim.core import STAND
from nightcat.ui.backend import ROOT
from nightcat.ui.screens.pause import PauseMenu
from support.staged_interface import StagedInterface, choice_of

GREEN = (0, 255, 0, 255)


def staged_on_cards(config, size=(720, 600), assets=None):
    return StagedInterface(config, size, PandaInterface(NodePath("root"), assets or Assets.find()))


def texels(output, sprite):
    texture = output.nodes[sprite.id].get_texture()
    return np.frombuffer(bytes(texture.get_ram_image_as("RGBA")), np.uint8).reshape(-1, 4)


def green_texels(canvas):
    return sum((texels(canvas.output, s) == GREEN).all(axis=1).sum() for s in canvas.sprites())


def green_png():
    file = BytesIO()
    Image.new("RGB", (7, 7), GREEN[:3]).save(file, "PNG")
    return file.getvalue()


def build_with(folder, name, content):
    """A build that has only this image, and so is backed by the shipped one."""
    manifest = json.loads((Assets.find().builds[0].folder / "manifest.json").read_text())
    entry = {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
    manifest.update(files={f"images/{name}.png": entry}, levels={})
    (folder / "images").mkdir(exist_ok=True)
    (folder / "images" / f"{name}.png").write_bytes(content)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.mark.parametrize("size", [(640, 480), (1281, 721), (3840, 2160)], ids=str)
def test_one_texel_falls_on_one_pixel(size):
    staged = staged_on_cards(choose("night-cat"), size)
    staged.open(PauseMenu(staged.canvas, staged))
    lettered = [staged.node(sprite) for sprite in staged.canvas.sprites() if sprite.labels]
    assert len(lettered) == 7
    for node in lettered:
        low, high = node.get_tight_bounds(staged.output.nodes[ROOT])
        texture = node.get_texture()
        sides = (texture.get_x_size(), texture.get_y_size())
        assert (high.x - low.x, high.z - low.z) == pytest.approx(sides, abs=0.01)
        assert (low.x, low.z) == pytest.approx((round(low.x), round(low.z)), abs=0.01)


def test_the_shade_fills_the_window_while_its_menu_rises():
    staged = staged_on_cards(choose("night-cat"), (1281, 901))
    staged.interface.open(menu := PauseMenu(staged.canvas, staged))
    for _ in range(8):
        staged.wait(0.05)
        low, high = staged.node(menu.sprites[0]).get_tight_bounds(staged.output.nodes[ROOT])
        assert (low.x, high.x, low.z, high.z) == pytest.approx((0, 1281, -901, 0), abs=0.01)


def test_rest_focus_hover_and_press_each_look_different():
    staged = staged_on_cards(choose("night-cat"))
    menu = staged.open(PauseMenu(staged.canvas, staged))
    sprite, place = menu.buttons[1].sprite, staged.place_of("Restart")
    looks = {texels(staged.output, sprite).tobytes()}
    for act, what in ((staged.interface.press_key, "s"), (menu.point, place), (menu.press, place)):
        act(what)
        looks.add(texels(staged.output, sprite).tobytes())
    assert len(looks) == 4


def test_a_hit_takes_the_red_out_of_one_heart():
    staged = staged_on_cards(choice_of("G.S.C"))
    panel = staged.show_hud().status.sprites[0]

    def reds():
        red, green, _, _ = texels(staged.output, panel).T
        return ((red > 180) & (green < 110)).sum()

    three_hearts = reds()
    staged.walk(STAND, until=EventKind.HIT)
    assert reds() / three_hearts == pytest.approx(2 / 3, abs=0.02)
    staged.walk(STAND, until=EventKind.LOST)
    assert reds() == 0


@pytest.mark.parametrize("rows", [("S" + "." * 254 + "G",), ("S", *"." * 254, "G")], ids=len)
def test_the_thinnest_map_is_painted(rows):
    staged = staged_on_cards(choice_of(*rows), (360, 300))
    panel = staged.open(title(staged.canvas, staged, staged.game)).sprites[1]
    assert texels(staged.output, panel).any()


@pytest.mark.parametrize("spoil", [lambda file: file.write_bytes(b"?"), lambda file: file.unlink()])
def test_a_spoilt_image_is_reported_at_the_start(tmp_path, spoil):
    build = build_with(tmp_path, "extra", green_png())
    spoil(build / "images/extra.png")
    with pytest.raises(AssetError, match=r"extra\.png.*make assets"):
        PandaInterface(NodePath("root"), Assets.find(build))


@pytest.mark.parametrize("content", [b"?", green_png()[:45]], ids=["no image", "cut short"])
def test_a_built_file_that_is_no_picture_is_reported(tmp_path, content):
    assets = Assets.find(build_with(tmp_path, "pause", content))
    with pytest.raises(AssetError, match=r"pause\.png is damaged"):
        PandaInterface(NodePath("root"), assets)


def test_an_image_is_still_shown_after_a_new_build_has_replaced_its_file(tmp_path):
    assets = Assets.find(build_with(tmp_path, "heart", green_png()))
    staged = staged_on_cards(choose("night-cat"), assets=assets)
    shutil.rmtree(tmp_path / "images")
    staged.show_hud()
    assert green_texels(staged.canvas) > 1000


@pytest.mark.gl
def test_a_reload_shows_a_replaced_image(player, tmp_path):
    app = player.launch()
    app.restart()
    player.wait(0.5)
    assert not green_texels(app.canvas)
    app.reload(build_with(tmp_path, "pause", green_png()))
    assert green_texels(app.canvas) == round(18 * app.canvas.scale) ** 2
