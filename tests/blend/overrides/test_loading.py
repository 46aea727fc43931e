import io
from importlib.metadata import files, version
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pygltflib import GLTF2

from nightcat.desktop.renderer.models import load_model
from support.children import results_of
from support.override_viewing import corners, posed, rig_of

pytestmark = pytest.mark.blender

SLAB = [1, 0.5, 0.5]


class Case:
    def __init__(self, file, error, notes, linked):
        self.file, self.error, self.notes = Path(file), error, notes
        self.linked = {Path(path).resolve() for path in linked}

    @property
    def path(self):
        assert self.error is None
        return self.file.parent / "out" / "model.glb"

    @property
    def proportions(self):
        sides = np.ptp(corners(load_model(self.path)), axis=0)
        return sides / sides.max()

    @property
    def texture(self):
        gltf = GLTF2.load(self.path)
        [view] = [gltf.bufferViews[image.bufferView] for image in gltf.images]
        data = gltf.binary_blob()[view.byteOffset :][: view.byteLength]
        return Image.open(io.BytesIO(data)).convert("RGB").getpixel((1, 1))

    @property
    def left_out(self):
        return [note.removeprefix("Left out ") for note in self.notes if "Left out" in note]


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    root = tmp_path_factory.mktemp("formats") / "é 猫 v1.2"
    results = results_of("format_scenes", root)
    return {case: Case(**result) for case, result in results.items()}


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("fbx_missing_texture", "skin.png is missing. Put it beside the model"),
        ("fbx_ascii_cut", "ASCII FBX that is cut short or damaged. Export it again, as binary"),
        ("fbx_cut", "cut short or damaged"),
        ("fbx_web_page", "not an FBX file"),
        ("fbx_misnamed", "really a .glb"),
        ("obj_missing_library", "old stone.mtl is missing"),
        ("obj_missing_texture", r"maps\skin.png is missing"),
        ("obj_cut", "line 11 is not a whole face"),
        ("obj_from_a_compiler", "no OBJ model"),
        ("meshopt_damaged", "without compression"),
        ("draco_damaged", "without compression"),
        ("ktx2", "KTX2 (Basis), which Blender cannot read. Export it with PNG"),
        ("splats", "needs the glTF extension EXT_made_up"),
        ("library_of_a_material", "_parts.blend is missing"),
        ("library_of_an_instance", "_parts.blend is missing"),
        ("library_of_a_cutter", "_parts.blend is missing"),
        ("library_without_its_material", "_parts.blend no longer has 'Stone'"),
    ],
)
def test_a_file_that_cannot_be_used_gets_its_cause_and_cure(cases, case, said):
    assert str(cases[case].file) in cases[case].error
    assert said in cases[case].error
    assert "\n" not in cases[case].error


@pytest.mark.parametrize(
    ("case", "links"),
    [
        ("fbx_embedded", []),
        ("fbx_from_windows", ["Textures/Skin.PNG"]),
        ("obj_from_windows", ["Textures/my skin.png", "materials/old stone.mtl"]),
    ],
)
def test_a_texture_arrives_and_its_files_are_reported_to_the_cache(cases, case, links):
    made = cases[case]
    assert made.texture == pytest.approx((255, 128, 0), abs=1)
    assert made.linked == {(made.file.parent / link).resolve() for link in links}


def test_a_missing_map_that_the_game_never_draws_costs_only_a_note(cases):
    assert any("missing 'rough.png'" in note for note in cases["fbx_from_windows"].notes)
    assert any("missing 'bumps.png'" in note for note in cases["obj_from_windows"].notes)


@pytest.mark.parametrize(
    "case", ["fbx_painted", "obj_painted", "obj_with_no_material", "obj_renamed"]
)
def test_vertex_and_material_colours_arrive(cases, case):
    colours = corners(load_model(cases[case].path), "color")
    assert np.abs(colours - (0, 1, 0)).max() < 0.01


def test_what_maya_writes_for_an_opaque_material_is_not_taken_for_glass(cases):
    assert [each.alphaMode for each in GLTF2.load(cases["obj_renamed"].path).materials] == [
        "OPAQUE"
    ]


def test_an_ascii_fbx_in_centimetres_with_y_up_stands_up(cases):
    assert cases["fbx_ascii"].proportions == pytest.approx([1, 0.25, 0.5], abs=0.01)
    assert any("from 2 long" in note for note in cases["fbx_ascii"].notes)


def rise(case, clip):
    """Of the lowest and of the highest mover, in halves of the model's width."""
    rig = rig_of(case.path)
    start, middle = posed(rig, clip, 0), posed(rig, clip, 0.5)
    standing = start[:, 2] - start[:, 2].min()  # Phase 0 is already part of a frame in.
    lifts = (middle[:, 2] - standing) / np.ptp(start[:, 0]) * 2
    return lifts.min(), lifts.max()


@pytest.mark.parametrize("case", ["fbx_rigged", "fbx_opened"])
def test_each_take_of_a_rig_plays_as_its_clip(cases, case):
    assert rise(cases[case], "idle") == pytest.approx((0.25, 0.25), abs=0.02)
    assert rise(cases[case], "walk") == pytest.approx((0.5, 0.5), abs=0.02)


def test_the_takes_of_separate_objects_play_together(cases):
    assert rise(cases["fbx_jointed"], "walk") == pytest.approx((0.5, 0.5), abs=0.02)
    assert any("the same motion in 'Walk'" in note for note in cases["fbx_jointed"].notes)


@pytest.mark.parametrize("case", ["fbx_keyed_on_the_timeline", "fbx_of_one_take"])
def test_each_object_has_its_own_motion_and_not_a_copy_of_anothers(cases, case):
    assert rise(cases[case], "walk") == pytest.approx((0.25, 0.5), abs=0.02)


def can_decode(method):
    if method == "meshopt":
        return not version("bpy").startswith("4.")
    return method != "draco" or any(
        "extern_draco" in file.name or "draco_bridge" in file.name for file in files("bpy")
    )


@pytest.mark.parametrize("method", ["quantized", "meshopt", "draco"])
def test_a_compressed_model_is_the_plain_one_unless_this_bpy_has_no_decoder(cases, method):
    packed, plain = cases[method], cases["plain"]
    if not can_decode(method):
        assert f"compressed with {method}" in packed.error.lower()
        assert "has no decoder for that. Export it without compression" in packed.error
        return
    ours, theirs = (posed(rig_of(case.path), "walk", 0.5) for case in (packed, plain))
    assert len(ours) == len(theirs)
    middles = [points.reshape(-1, 3, 3).mean(axis=1) for points in (ours, theirs)]
    assert np.linalg.norm(middles[0][:, None] - middles[1], axis=2).min(axis=0).max() < 0.01
    assert packed.texture == plain.texture


@pytest.mark.parametrize(
    ("case", "left_out"),
    [
        (
            "unrendered",
            [
                "holdouts: 'Mask', 'holdout'.",
                "shadow catchers: 'Floor'.",
                "volumes: 'Fog'.",
                "what is hidden: 'Nested', 'exclude'.",
                "what only shapes another object: 'Cutter'.",
                "what the camera does not see: 'Reflector', 'indirect_only'.",
            ],
        ),
        (
            "instanced",
            ["shadow catchers: 'Catcher'.", "what is hidden: 'Draft', 'Proxy', 'Unwanted'."],
        ),
        (
            "fbx_for_an_engine",
            [
                "the coarser levels of detail: 'Slab_LOD1'.",
                "what is named as a collider: 'Box', 'UCX_Slab_01'.",
            ],
        ),
        ("scattered", []),
        ("only_a_collider", []),
    ],
)
def test_what_is_not_rendered_is_named_and_does_not_set_the_scale(cases, case, left_out):
    assert cases[case].proportions == pytest.approx(SLAB, abs=0.01)
    assert cases[case].left_out == left_out


def test_a_cutter_that_is_left_out_still_cuts(cases):
    assert len(corners(load_model(cases["unrendered"].path))) > 12 * 3


def test_modifiers_are_as_a_render_has_them(cases):
    assert cases["switched"].proportions == pytest.approx(SLAB, abs=0.01)
    assert any("modifiers of 'Half'" in note for note in cases["switched"].notes)


def test_what_a_render_shows_and_the_game_cannot_is_named(cases):
    named = [note.split("'")[1::2] for note in cases["undrawn"].left_out]
    assert named == [["Sketch"], ["Mane"], ["Lamp"], ["Attic"], ["Dust"], ["Slab"], ["Smoke"]]
    assert cases["undrawn"].proportions == pytest.approx(SLAB, abs=0.01)


@pytest.mark.parametrize("case", ["library_of_a_hidden_object", "library_of_the_world"])
def test_a_missing_library_that_nothing_shown_uses_costs_only_a_note(cases, case):
    assert cases[case].proportions == pytest.approx(SLAB, abs=0.01)
    assert any("missing library '_parts.blend'" in note for note in cases[case].notes)
