import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pygltflib import GLTF2

from nightcat_maze.catalogue import ALPHA_CHECKSUM
from support.children import results_of

pytestmark = pytest.mark.blender

MODES = {
    "high_cutoff": ["MASK"],
    "inverted_cutoff": ["MASK"],
    "blended_foliage": ["MASK"],
    "opacity_map": ["MASK"],
    "fade": ["BLEND"],
    "vertex_alpha_beside_solid": ["BLEND", "OPAQUE"],
    "linked_group_of_tiled_pixel_art": ["OPAQUE"],
    "generated_with_modifier_and_no_uvs": ["OPAQUE"],
    "box_projection": ["OPAQUE"],
    "one_material_on_many": ["OPAQUE"],
    "instances": ["OPAQUE"],
    "two_materials_on_a_dense_mesh": ["OPAQUE", "OPAQUE"],
    "glow_on_other_uvs": ["OPAQUE"],
    "posed_rig": ["OPAQUE"],
    "geometry_nodes": ["OPAQUE"],
    "udim": ["OPAQUE"],
    "missing_but_unconnected": ["OPAQUE"],
}


class Made:
    def __init__(self, file, error, notes, linked):
        self.folder, self.error, self.notes = Path(file).parent, error, "\n".join(notes)
        self.linked = [Path(path).name for path in linked]
        self.path = self.folder / "out" / "model.glb"
        self.gltf = None if error else GLTF2.load(self.path)

    def texture(self):
        [image] = self.gltf.images
        view = self.gltf.bufferViews[image.bufferView]
        data = self.gltf.binary_blob()[view.byteOffset :][: view.byteLength]
        return np.array(Image.open(io.BytesIO(data)).convert("RGBA"))

    def render(self, when):
        pixels = np.array(Image.open(self.folder / f"_{when}.png"), float)
        return np.dstack([pixels[..., :3] * pixels[..., 3:] / 255, pixels[..., 3]])


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    root = tmp_path_factory.mktemp("materials")
    results = results_of("material_child", root)
    return {case: Made(**result) for case, result in results.items()}


@pytest.mark.parametrize(("case", "modes"), MODES.items())
def test_cycles_shows_the_built_model_as_it_shows_the_artists(cases, case, modes):
    made = cases[case]
    assert made.error is None
    assert sorted(each.alphaMode for each in made.gltf.materials) == modes
    assert all(each.alphaCutoff in (None, 0.5) for each in made.gltf.materials)
    before, after = made.render("before"), made.render("after")
    shown = before[..., 3] + after[..., 3] > 0
    assert shown.mean() > 0.15
    assert np.abs(before - after)[shown].max(axis=1).mean() < 8


def test_pixel_art_keeps_its_texels_through_a_group_and_needs_no_note(cases):
    made = cases["linked_group_of_tiled_pixel_art"]
    assert made.texture().shape == (4, 4, 4)
    assert made.texture()[-1, :, 0].tolist() == pytest.approx([2, 66, 129, 193], abs=1)
    assert "Stuff" not in made.notes


@pytest.mark.parametrize("case", ["blended_foliage", "box_projection"])
def test_no_black_lies_round_a_cut_out_or_an_island(cases, case):
    assert cases[case].texture()[..., 2].min() > 120


def test_instances_share_one_bake(cases):
    assert max(cases["instances"].texture().shape) < 200


def test_a_scatter_keeps_its_variety_with_a_limited_number_of_bakes(cases):
    made = cases["random_scatter"]
    assert "Baked only 32 of the instances that have 'Stuff'" in made.notes
    assert np.ptp(made.texture()[..., 0]) > 100


def test_a_kit_keeps_a_bake_and_a_cut_out_but_not_a_fade(cases):
    made = cases["wall"]
    pictured = [m for m in made.gltf.materials if m.pbrMetallicRoughness.baseColorTexture]
    assert {m.name: m.alphaMode for m in pictured} == {"Misty": "OPAQUE", "Stuff": "MASK"}
    assert "Made 'Misty' solid" in made.notes


def test_a_bake_gives_the_same_bytes_each_time(cases):
    assert cases["again"].path.read_bytes() == cases["one_material_on_many"].path.read_bytes()


def test_only_a_texture_that_is_used_may_not_be_missing(cases):
    assert "hide.1002.png is missing" in cases["missing_tile"].error
    assert {"hide.1001.png", "hide.1002.png"} <= set(cases["udim"].linked)
    assert "Stuff" not in cases["missing_but_unconnected"].notes


def test_what_the_game_cannot_show_is_named_and_keeps_its_colour(cases):
    made = cases["unshowable"]
    for note in (
        "colour of 'Brass', without its reflections",
        "normal or bump map of 'Brass'",
        "glass of 'Pane' a plain fade",
        "'Toon', without its toon shading",
        "Dimmed the glow of 'Neon'",
    ):
        assert note in made.notes
    orange, teal = (243, 149, 39), (39, 170, 188)
    brass, pane, toon, neon = made.render("after")[24, 6::12]
    assert brass[:3] == pytest.approx(orange, abs=8)
    assert pane[3] == pytest.approx(0.3 * 255, abs=25)
    assert toon[:3] == pytest.approx(teal, abs=8)
    assert neon[:3] == pytest.approx((255, 156, 41), abs=8)


def test_a_textures_alpha_leaves_a_checksum_by_which_the_game_checks_a_bake(cases):
    def checksum(case):
        return cases[case].gltf.materials[0].extras.get(ALPHA_CHECKSUM)

    assert checksum("box_projection") is None
    assert None not in (checksum("high_cutoff"), checksum("fade"))
    assert checksum("high_cutoff") != checksum("fade")
    assert checksum("high_cutoff") == checksum("inverted_cutoff")  # Both cut the same diamond.
