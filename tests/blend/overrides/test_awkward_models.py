import numpy as np
import pytest
from pygltflib import GLTF2

from support.children import results_of

pytestmark = pytest.mark.blender


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("awkward")
    results = results_of("awkward_child", root)

    def model_and_notes(case):
        assert results[case]["error"] is None
        return GLTF2.load(root / case / "out" / "model.glb"), "\n".join(results[case]["notes"])

    return model_and_notes


def first_vertex(gltf, attribute):
    accessor = gltf.accessors[getattr(gltf.meshes[0].primitives[0].attributes, attribute)]
    kind, whole = {5126: (np.float32, 1), 5123: (np.uint16, 65535)}[accessor.componentType]
    start = gltf.bufferViews[accessor.bufferView].byteOffset
    return np.frombuffer(gltf.binary_blob(), kind, 3, start) / whole


@pytest.mark.parametrize(
    ("case", "alpha", "colour", "note"),
    [
        ("rim", 1 / 3, (0.02, 0.4, 0.5), "'Stuff', which changes with the angle of view"),
        ("tinted", 0.59, (0.88, 0.28, 0), "the glass of 'Stuff' a plain fade"),
        ("mist", 0.5, (0.02, 0.4, 0.5), "the volume of 'Stuff' a plain fade"),
    ],
)
def test_a_ghostly_material_becomes_a_fade_of_its_colour(built, case, alpha, colour, note):
    gltf, notes = built(case)
    [material] = gltf.materials
    assert material.pbrMetallicRoughness.baseColorFactor[3] == pytest.approx(alpha, abs=0.02)
    assert first_vertex(gltf, "COLOR_0") == pytest.approx(colour, abs=0.02)
    assert note in notes


def test_light_that_is_added_to_a_clear_surface_becomes_a_glowing_fade(built):
    gltf, notes = built("added_light")
    [material] = gltf.materials
    assert material.alphaMode == "BLEND"
    assert material.emissiveFactor == pytest.approx((0.04, 0.8, 1), abs=0.02)
    assert "Made 'Stuff' a plain fade" in notes


def test_a_card_that_is_scaled_flat_keeps_its_normals(built):
    assert first_vertex(built("scaled_flat")[0], "NORMAL") == pytest.approx((0, 0, 1), abs=1e-3)


@pytest.mark.parametrize(
    ("case", "mode"), [("grey_opacity_map", "MASK"), ("colour_as_opacity_map", "OPAQUE")]
)
def test_an_opacity_map_with_no_alpha_cuts_holes_if_it_is_grey(built, case, mode):
    assert [each.alphaMode for each in built(case)[0].materials] == [mode]


def test_an_opacity_map_that_the_fbx_importer_drops_is_named(built):
    assert "Left out the opacity map of 'Leaf', which" in built("fbx_opacity_maps")[1]


def test_a_node_that_a_gltf_hides_is_left_out_with_its_children(built):
    gltf, notes = built("hidden_node")
    assert gltf.accessors[gltf.meshes[0].primitives[0].indices].count == 6
    assert "Left out what is hidden: 'Spare', 'Strap'." in notes


def test_a_model_that_is_wholly_clear_still_builds_and_says_so(built):
    gltf, notes = built("invisible")
    assert [each.pbrMetallicRoughness.baseColorFactor[3] for each in gltf.materials] == [0]
    assert "Nothing of it shows" in notes
