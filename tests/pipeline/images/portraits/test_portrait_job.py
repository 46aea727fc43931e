import numpy as np
import pytest
from PIL import Image

from nightcat_pipeline.images.portraits import lighting, raster
from nightcat_pipeline.images.portraits.job import Subject, portrait
from support.figures import Boxes

RED, GREEN, BLUE, BLACK = (1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0)
CUBE = (-1, -1, -1), (1, 1, 1)
QUARTER_TURN = (0, 0.5**0.5, 0, 0.5**0.5)


@pytest.fixture(autouse=True)
def _fewer_pixels(monkeypatch):
    monkeypatch.setattr(lighting, "SIDE", 200)


def icon(boxes, character=True, turn=0):
    """At the size that the HUD shows it."""
    picture = portrait(boxes.to_bytes(), Subject("cat", "", character, turn))
    return np.asarray(picture.convert("RGBa").resize((40, 40), Image.Resampling.BOX), float)


def where(pixels, colour):
    own = np.argmax(colour)
    return pixels[..., own] > 60 + np.delete(pixels[..., :3], own, axis=2).max(axis=2)


def share(pixels, colour):
    return where(pixels, colour).mean()


def quadruped():
    body = Boxes().box((-0.4, 0, -2), (0.4, 1, 0.8), BLUE)
    return body.box((-0.5, 0.8, 0.8), (0.5, 1.8, 1.8), RED, bone=1)


def humanoid():
    body = Boxes().box((-0.4, 0, -0.3), (0.4, 3, 0.3), BLUE)
    body.box((-2, 2.6, -0.2), (2, 2.9, 0.2), BLUE)
    return body.box((-0.5, 3, -0.5), (0.5, 4, 0.5), RED, bone=1)


@pytest.mark.parametrize("build", [quadruped, humanoid])
@pytest.mark.parametrize("bone", ["mixamorig:Head", "b_head_05", "Bone.001"])
def test_a_character_is_framed_on_its_head_by_its_bones_or_its_build(build, bone):
    close = icon(build().rig(bone))
    assert share(close, RED) > max(0.25 if bone == "Bone.001" else 0.45, share(close, BLUE))


@pytest.mark.parametrize("build", [quadruped, humanoid])
def test_a_thing_is_shown_whole(build):
    whole = icon(build(), character=False)
    assert share(whole, BLUE) > share(whole, RED) > 0.02


def test_a_box_is_all_head_and_its_outline_is_not_cut_off():
    box = icon(Boxes().box(*CUBE, RED))
    assert share(box, RED) > 0.5
    assert box[[0, 0, -1, -1], [0, -1, 0, -1], 3].max() == 0
    assert not where(box, RED)[[0, -1]].any()
    assert not where(box, RED)[:, [0, -1]].any()


def test_a_flat_thing_is_seen_from_its_broad_side():
    for high in [(2, 2, 0.1), (0.1, 2, 2), (2, 0.1, 2)]:
        assert share(icon(Boxes().box((0, 0, 0), high, RED), character=False), RED) > 0.4


def faced():
    return Boxes().box(*CUBE, BLUE, bone=1).box((-0.8, -0.8, 1), (0.8, 0.8, 1.1), RED, bone=1)


def test_it_stands_in_its_idle_pose_and_is_looked_in_the_face():
    ahead = icon(faced().rig("Head"))
    assert share(ahead, RED) > 0.2
    assert icon(faced().rig("Head", rotation=QUARTER_TURN)) == pytest.approx(ahead, abs=12)
    turned = faced().rig("Body", rotation=QUARTER_TURN)
    assert share(icon(turned), RED) < 0.12
    assert share(icon(turned, turn=90), RED) > 0.2


def test_a_texture_is_the_right_way_round():
    quarters = Image.fromarray(np.uint8([[RED, GREEN], [BLUE, BLUE]]) * 255)
    boxes = Boxes()
    surface = {"baseColorTexture": boxes.texture(quarters)}
    seen = icon(boxes.box((0, 0, 0), (2, 2, 0.1), pbrMetallicRoughness=surface))
    assert where(seen, RED)[12, 12]
    assert where(seen, GREEN)[12, 28]
    assert where(seen, BLUE)[28, 20]


def test_a_dark_surface_glows_and_glass_shows_what_is_behind_it():
    dark = {"baseColorFactor": (0, 0, 0, 1)}
    boxes = Boxes().box(*CUBE, pbrMetallicRoughness=dark, emissiveFactor=GREEN)
    assert icon(boxes)[20, 20, 1] > 250
    boxes.box((-1, -1, 1.1), (1, 1, 1.2), (*RED, 0.5), alphaMode="BLEND")
    red, green, _, alpha = icon(boxes)[20, 20]
    assert (red > 120, 170 < green < 200, alpha) == (True, True, 255)


def test_a_black_model_has_a_pale_outline_and_a_white_one_a_dark():
    for colour, is_pale in [(BLACK, True), ((1, 1, 1), False)]:
        row = np.asarray(portrait(Boxes().box(*CUBE, colour).to_bytes(), Subject("", "", True, 0)))
        row = row[len(row) // 2]
        assert (row[row[:, 3] == 255][0, :3].min() > 150) == is_pale


def test_the_picture_does_not_depend_on_how_it_is_cut_into_bands(monkeypatch):
    usual = icon(quadruped())
    monkeypatch.setattr(raster, "BAND_ROWS", 61)
    assert icon(quadruped()) == pytest.approx(usual, abs=1)
