"""Cut-outs and fades, in every way that a model is drawn."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from panda3d.core import Shader, ShaderAttrib

from nightcat.scene.backend import Camera, Instances, Look, Model, ModelFile
from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.quality import QUALITIES
from nightcat.scene.sprites import Sprite
from nightcat.scene.world import World
from nightcat_maze.level import Level
from nightcat_maze.space import cell_centre, to_z_up
from support.cards import Cards, left_half, pattern, right_half
from support.viewing import frame, graph_of

pytestmark = pytest.mark.gl

FLOOR = Level(("S......", *["." * 7] * 5, "......G"))
MIDDLE = cell_centre((3, 3))
X, Y, _ = to_z_up(*MIDDLE)
LIT = Look(own_light=1, defies_fog=1)
RED, GREEN = (1, 0, 0), (0, 1, 0)
LEFT, RIGHT = np.s_[115:155, 190:225], np.s_[115:155, 255:290]
"""Well inside each half of a card, from the usual camera."""
WAYS = ["figure", "skinned", "fading", "prop"]
HALF_CLEAR = {
    "cut-out": {"mode": "MASK", "image": pattern(left_half)},
    "faint cut-out": {"mode": "MASK", "image": pattern(lambda u, v: 0.4 + 0.2 * (u < 0.5))},
    "cut-out saved as a fade": {"mode": "BLEND", "image": pattern(left_half)},
}


class Stage:
    def __init__(self, context):
        self.world = World(context, FLOOR, use_bake=False)
        self.world.update(0, MIDDLE, PLAY_SHOT)
        self.scene = self.world.scene
        self.scene.sprites.clear()
        self.floor = self.scene.chunks

    def clear(self):
        self.scene.models.clear()
        self.scene.sprites.clear()
        self.scene.props = self.scene.chunks = ()
        self.scene.background = (0, 0, 0)
        self.scene.camera = Camera((X, Y - 10, 1.5), (X, Y, 1.5), 30)
        return self

    def add(self, way, *cards, north=0, look=LIT):
        model = Cards().skinned() if way == "skinned" else Cards()
        for card in cards:
            model.card(**card)
        file = ModelFile(Path("cards.glb"), model.to_bytes())
        if way == "prop":
            rows = np.float32([[X, Y + north, 1, 0, 1, 0, 0, 0]])
            self.scene.props = [*self.scene.props, Instances(file, look, rows)]
        else:
            clips = {"idle": (1, 0)} if way == "skinned" else None
            opacity = 0.9 if way == "fading" else 1
            place = X, Y + north, 0
            self.scene.models.append(Model(file, look, 1, place, opacity=opacity, clips=clips))
        return self

    def seen(self):
        return frame(self.world)


@pytest.fixture(scope="module")
def shared_stage(window):
    return Stage(window)


@pytest.fixture
def stage(shared_stage):
    quality = shared_stage.scene.quality
    yield shared_stage.clear()
    shared_stage.scene.quality = quality


def is_all(pixels, colour):
    own = np.argmax(colour)
    return pixels[..., own].min() > 150 and np.delete(pixels, own, axis=2).max() < 70


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", HALF_CLEAR)
def test_clear_pixels_hide_no_part_of_the_same_model_in_either_order(stage, way, kind):
    near = {**HALF_CLEAR[kind], "colour": RED}
    far = {"mode": near["mode"], "image": pattern(lambda u, v: v > 0.05), "colour": GREEN, "z": -1}
    for cards in ((near, far), (far, near)):
        seen = stage.clear().add(way, *cards).seen()
        assert is_all(seen[LEFT], RED)
        assert is_all(seen[RIGHT], GREEN)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("mode", ["MASK", "BLEND"])
def test_nor_another_model_or_a_halo(stage, way, mode):
    def behind():
        stage.clear().add("fading", {"colour": GREEN, "side": 6}, north=5)
        stage.world.add_sprites([Sprite((0, 0, 1), 3)], (X, Y + 4, 1.5))
        return stage

    alone = behind().seen()
    # First in the scene, so that it is drawn first.
    behind().add(way, {"mode": mode, "image": pattern(left_half), "colour": RED})
    stage.scene.models.reverse()
    seen = stage.seen()
    assert alone[RIGHT][..., 2].mean() > 20
    assert (seen[RIGHT] == alone[RIGHT]).all()
    assert is_all(seen[LEFT], RED)


@pytest.mark.parametrize("way", WAYS)
def test_vertex_alpha_fades(stage, way):
    solid = stage.add(way, {"colour": RED}).seen()
    seen = stage.clear().add(way, {"mode": "BLEND", "corners": (1, 0), "colour": RED}).seen()
    columns = np.flatnonzero(solid[135, :, 0] > 100)
    shares = seen[135, columns, 0] / solid[135, columns, 0]
    assert shares == pytest.approx(np.linspace(1, 0, len(columns)), abs=0.04)


@pytest.mark.parametrize("way", WAYS)
def test_a_halo_and_a_second_pane_show_through_glass(stage, way):
    pane = {"mode": "BLEND", "alpha": 0.4}
    stage.add(way, {**pane, "colour": RED}, {**pane, "colour": GREEN, "z": -1})
    stage.world.add_sprites([Sprite((0, 0, 1), 3)], (X, Y + 4, 1.5))
    assert stage.seen()[130:140, 235:245].min() > 40


def test_the_nearer_copy_of_a_fading_prop_is_laid_over_the_farther(stage):
    stage.add("prop", {"mode": "BLEND", "alpha": 0.7}, look=Look(defies_fog=1))
    copies = stage.scene.props[0]
    rows = np.float32([[X, Y, 1, 0, 3, 0, 0, 0], [X, Y + 1, 1, 0, 0, 0, 0, 0]])
    pictures = []
    for ordered in (rows, rows[::-1]):
        stage.scene.props = [copies._replace(rows=ordered)]
        pictures.append(stage.seen())
    stage.scene.props = [copies._replace(rows=rows[:1])]
    assert (pictures[0] == pictures[1]).all()
    assert pictures[0][LEFT].mean() >= stage.seen()[LEFT].mean()


@pytest.mark.parametrize("way", ["figure", "skinned"])
@pytest.mark.parametrize("kind", HALF_CLEAR)
def test_a_silhouette_has_the_same_holes(stage, way, kind):
    stage.add("prop", {"colour": RED}, north=-1)
    wall = stage.seen()
    seen = stage.add(way, HALF_CLEAR[kind], look=replace(LIT, silhouette=GREEN)).seen()
    assert seen[LEFT][..., 1].min() > 100
    assert (seen[RIGHT] == wall[RIGHT]).all()


@pytest.mark.parametrize("way", ["figure", "skinned"])
def test_a_moon_shadow_is_as_dense_as_the_figure(stage, way):
    def shadow(card):
        pictures = []
        for casts in (False, True):
            stage.clear().add(way, card, look=replace(LIT, moon_shadow=casts))
            # From straight above, where the card itself hides nothing.
            stage.scene.chunks = stage.floor
            stage.scene.camera = Camera((X, Y - 0.01, 20), (X, Y, 0), 30)
            pictures.append(stage.seen())
        return (pictures[0] - pictures[1]).sum()

    whole = shadow({})
    assert whole > 5000
    assert shadow({"mode": "MASK", "image": pattern(lambda u, v: 0.3)}) == 0
    assert shadow({"mode": "MASK", "image": pattern(right_half)}) / whole == pytest.approx(
        0.5, abs=0.12
    )
    assert 0.25 < shadow({"mode": "BLEND", "alpha": 0.5}) / whole < 0.65


@pytest.mark.parametrize("quality", QUALITIES)
@pytest.mark.parametrize("under", [(0, 0, 0), (255, 255, 255)], ids=["black", "white"])
def test_far_leaves_keep_their_area_and_their_colour(stage, quality, under):
    specks = np.random.default_rng(1).random((128, 128)).repeat(4, 0).repeat(4, 1) < 0.25
    leaves = pattern(lambda u, v: specks, (40, 200, 40), under, side=512)
    pictures = []
    for card in ({"image": pattern(lambda u, v: 1, (40, 200, 40))}, {"image": leaves}):
        stage.clear().add("prop", {"mode": "MASK", **card})
        stage.scene.quality = QUALITIES[quality]
        stage.scene.camera = stage.scene.camera._replace(field_of_view=80)
        pictures.append(stage.seen().sum(axis=(0, 1)))
    shares = pictures[1] / pictures[0]
    assert shares[1] == pytest.approx(0.25, abs=0.05)
    assert shares == pytest.approx([shares[1]] * 3, rel=0.04)


@pytest.mark.parametrize("way", ["figure", "prop"])
def test_an_opaque_material_beside_a_cut_out_is_not_given_a_shader_that_discards(stage, way):
    stage.add(way, {}, HALF_CLEAR["cut-out"])
    root, switches = graph_of(stage.world).root, []
    for found in root.find_all_matches("**/+GeomNode"):
        if found.has_tag("layered") and not found.is_hidden():
            for state in found.node().get_geom_states():
                shader = found.get_net_state().compose(state).get_attrib(ShaderAttrib).get_shader()
                switches.append("#define LAYERED 1" in shader.get_text(Shader.ST_fragment))
    assert switches == [False, True]


@pytest.mark.parametrize("way", ["figure", "skinned", "prop"])
def test_a_dense_veil_shows_a_part_behind_it_that_comes_later_in_the_file(stage, way):
    veil, part = {"mode": "BLEND", "alpha": 0.8, "colour": RED}, {"colour": GREEN, "z": -1}
    seen = stage.add(way, veil, part, look=replace(LIT, silhouette=(0, 0, 1))).seen()
    assert seen[LEFT][..., 1].min() > 35
