import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pygltflib import GLTF2

from nightcat.desktop.renderer.models import load_model
from nightcat.scene.model_asset import ModelAsset
from nightcat.session.build import shipped_build
from nightcat.session.glb import Glb
from nightcat_blend.style.reader import load_style
from nightcat_maze.catalogue import MODELS
from nightcat_pipeline.engine.contracts import MOST_BONES, breaches
from support.children import results_of
from support.override_viewing import bounds, corners, posed, rig_of

pytestmark = pytest.mark.blender


class Converted:
    def __init__(self, file, error, notes, linked):
        self.file, self.error, self.notes = Path(file), error, "\n".join(notes)
        self.linked = {Path(path).resolve() for path in linked}
        self.path = self.file.parent / "out" / "model.glb"

    @property
    def size(self):
        return load_style().values[MODELS[self.file.stem].section]["size"]

    @property
    def glb(self):
        assert self.error is None
        return Glb.parse(self.path.read_bytes())

    def image(self, reference):
        gltf = GLTF2.load(self.path)
        view = gltf.bufferViews[gltf.images[gltf.textures[reference["index"]].source].bufferView]
        data = gltf.binary_blob()[view.byteOffset :][: view.byteLength]
        return Image.open(io.BytesIO(data), formats=["PNG"]).convert("RGBA")


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    root = tmp_path_factory.mktemp("overrides") / "my game" / "é 猫 v1.2"
    results = results_of("override_child", root)
    return {case: Converted(**result) for case, result in results.items()}


BROKEN = {
    "empty": "it is empty",
    "truncated_blend": "cut short",
    "truncated_glb": "cut short",
    "truncated_data": "damaged",
    "broken_json": "JSON is broken",
    "not_a_blend": "not a Blender file",
    "lfs_pointer": "git lfs pull",
    "compressed": "without compression",
    "no_mesh": "no mesh",
    "no_size": "no size",
    "missing_texture": "skin.png is missing",
    "damaged_texture": "is damaged",
    "missing_gltf_texture": "é 猫.png is missing",
    "missing_library": "library.blend is missing",
    "unknown_clip": 'no action called "Armature|mixamo|Layer0" to play as walk. Did you mean "Arm',
    "newer": "saved by a newer Blender",
}


@pytest.mark.parametrize(("case", "cause"), BROKEN.items())
def test_a_broken_file_gets_one_line_that_names_it_and_the_cause(cases, case, cause):
    broken = cases[case]
    assert str(broken.file) in broken.error
    assert cause in broken.error
    assert "\n" not in broken.error
    assert not broken.path.exists()


def test_every_other_file_becomes_a_model_that_meets_its_contract(cases):
    for case in cases.keys() - BROKEN.keys():
        made = cases[case]
        assert made.error is None
        assert breaches(f"models/{made.file.stem}.glb", made.path.read_bytes()) == [], case
        assert not made.glb.tree.get("extensionsUsed"), case


def test_it_is_fitted_and_stood_on_the_floor_with_its_modifiers_applied(cases):
    made = cases["untidy"]
    half = made.size / 2
    low, high = bounds(corners(load_model(made.path)))
    assert low == pytest.approx([-half, -half / 2, 0], abs=1e-4)
    assert high == pytest.approx([half, half / 2, half], abs=1e-4)
    assert made.glb.triangles() == 24
    assert len(made.glb.all("nodes")) == 1
    for said in (
        "Scaled it from 200",
        "size under [grave]",
        "origin to the floor",
        "hidden: 'Cutter'",
    ):
        assert said in made.notes


def test_a_mirrored_object_is_not_left_inside_out(cases):
    model = load_model(cases["untidy"].path)
    a, b, c = corners(model).reshape(-1, 3, 3).swapaxes(0, 1)
    assert np.einsum("ij,ij", a, np.cross(b, c)) > 0
    assert ((np.cross(b - a, c - a) * corners(model, "normal")[::3]).sum(axis=1) > 0).all()


def test_curves_and_instances_count_once_each_and_a_fish_is_centred(cases):
    made = cases["curves_and_instances"]
    assert made.glb.triangles() == 2 * (8 * 4 * 2)
    low, high = bounds(corners(load_model(made.path)))
    assert low == pytest.approx(-high, abs=1e-4)


def test_too_many_triangles_are_cut_down_without_tearing(cases):
    made = cases["dense"]
    assert 0.9 * MODELS["fish"].triangles < made.glb.triangles() <= MODELS["fish"].triangles
    a, b, c = corners(load_model(made.path)).reshape(-1, 3, 3).swapaxes(0, 1)
    area = np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2
    assert area == pytest.approx(np.pi * made.size**2, rel=0.02)
    assert "Cut its 3968 triangles" in made.notes


def test_textures_are_kept_in_a_size_and_format_that_the_game_loads(cases):
    made = cases["textured"]
    [material] = made.glb.all("materials")
    skin = made.image(material["pbrMetallicRoughness"]["baseColorTexture"])
    assert skin.size == (1024, 4)
    assert skin.getpixel((9, 2)) == pytest.approx((255, 51, 0, 255), abs=2)
    assert made.image(material["emissiveTexture"]).getpixel((0, 0)) == (0, 0, 255, 255)
    assert len(made.glb.all("images")) == 2
    assert np.ptp(corners(load_model(made.path), "texcoord.0")[:, :2], axis=0).min() > 0.5
    assert "Shrank the texture 'skin.webp'" in made.notes
    assert "Left out the roughness map of 'Paint'" in made.notes


def test_a_gltf_keeps_its_separate_texture_and_its_transparency(cases):
    made = cases["separate_gltf"]
    [material] = made.glb.all("materials")
    assert material["alphaMode"] == "BLEND"
    skin = made.image(material["pbrMetallicRoughness"]["baseColorTexture"])
    assert skin.getpixel((0, 0)) == (255, 51, 0, 153)


def test_plain_colours_share_a_material_and_a_dark_lamp_still_glows(cases):
    made = cases["plain_colours"]
    unbaked = [m for m in made.glb.all("materials") if m["name"] != "Marble"]
    plain, lamp = sorted(unbaked, key=lambda m: "emissiveFactor" in m)
    assert "baseColorFactor" not in plain["pbrMetallicRoughness"]
    assert lamp["emissiveFactor"] == pytest.approx([0.2, 1, 0])
    assert lamp["pbrMetallicRoughness"]["baseColorFactor"] == pytest.approx([0.1, 0, 0, 1])
    model = load_model(made.path)
    west_to_east = corners(model, "color")[np.argsort(corners(model)[:, 0])][::36]
    expected = [(1, 0, 0), (0, 0, 1), (1, 1, 1), (1, 1, 1)]
    assert west_to_east == pytest.approx(np.array(expected), abs=0.01)
    assert "Baked 'Marble'" in made.notes


@pytest.mark.parametrize(
    ("case", "link"),
    [
        ("textured", "skin.webp"),
        ("moved_texture", "textures/skin.png"),
        ("linked_library", "parts/library.blend"),
    ],
)
def test_linked_files_are_reported_to_the_cache(cases, case, link):
    assert (cases[case].file.parent / link).resolve() in cases[case].linked


def test_spinning_parts_keep_their_axis_and_children_and_glows_their_place(cases):
    made = cases["spinning"]
    model, scale = load_model(made.path), made.size / 6
    [hub] = model.find_all_matches("**/=spin")
    assert float(hub.get_tag("spin")) == 90
    assert len(corners(hub)) == 2 * 36
    assert tuple(model.get_relative_vector(hub, (0, 0, 1))) == pytest.approx((0, -1, 0), abs=1e-5)
    assert hub.get_z(model) == pytest.approx(5 * scale)
    assert model.find("**/glow").get_z(model) == pytest.approx(3 * scale)
    assert "Ignored the spin of 'Base'" in made.notes


def test_a_part_that_the_game_moves_keeps_its_name_and_its_children(cases):
    model = load_model(cases["named_parts"].path)
    arrow = model.find("**/arrow")
    assert (len(corners(arrow)), len(corners(model))) == (2 * 36, 3 * 36)
    assert tuple(arrow.get_hpr(model)) == (0, 0, 0)
    assert arrow.get_z(model) == pytest.approx(0.75 * bounds(corners(model))[1][2])


def test_with_no_such_part_the_game_moves_all_of_it(cases):
    made = cases["unnamed_parts"]
    assert len(corners(load_model(made.path).find("**/blades"))) == 36
    assert "No object is called 'blades'" in made.notes


def test_scripts_and_python_drivers_never_run(cases):
    made = cases["scripted"]
    assert not (made.file.parent / "ran").exists()
    assert "Did not run its scripts: 'setup.py'" in made.notes
    low, high = bounds(corners(load_model(made.path)))
    assert high - low == pytest.approx([made.size] * 3, abs=1e-4)
    assert "Python drivers of 'Cube', 'Paint'" in made.notes


def test_a_newer_file_that_can_be_read_is_used_with_a_warning(cases):
    assert "saved by Blender 9.9" in cases["slightly_newer"].notes


def test_animated_objects_move_in_the_game_at_their_own_speed(cases):
    made = cases["node_animation"]
    rig = rig_of(made.path)
    assert ModelAsset(made.path).clips["walk"] == pytest.approx(1, abs=0.04)
    assert posed(rig, "walk", 0)[:, 2].max() == pytest.approx(made.size, abs=0.02)
    low, high = bounds(posed(rig, "walk", 0.5))
    assert (low[2], high[2]) == pytest.approx((0, 1.5 * made.size), abs=0.02)
    assert "Plays 'Robot|Running' as walk" in made.notes


@pytest.mark.parametrize("clip", ["idle", "hurt", "cheer"])
def test_a_missing_clip_is_supplied_and_moves(cases, clip):
    made = cases["node_animation"]
    rig = rig_of(made.path)
    assert np.abs(posed(rig, clip, 0.2) - posed(rig, clip, 0)).max() > 0.03
    assert "Made simple clips for idle, hurt, cheer" in made.notes


def test_constraints_are_baked_in_and_no_clip_leaks_into_another(cases):
    made = cases["constrained_rig"]
    rig = rig_of(made.path)
    low, high = bounds(posed(rig, "idle", 0.5))
    assert (low[1], high[2]) == pytest.approx((-made.size / 2, made.size / 2), abs=0.01)
    assert posed(rig, "pounce", 0.5)[:, 2].max() == pytest.approx(made.size, abs=0.01)
    assert "does not play: 'Sleep'" in made.notes
    assert "Cut the clip 'Attack' to 20 seconds" in made.notes


def test_a_walk_that_travels_is_kept_in_place(cases):
    made = cases["constrained_rig"]
    rig = rig_of(made.path)
    assert posed(rig, "walk", 0.5) == pytest.approx(posed(rig, "walk", 0), abs=0.05)
    assert "walk clip stay in place" in made.notes


def test_too_many_bones_are_merged_but_it_bends_the_same_and_keeps_its_flame(cases):
    made = cases["many_bones"]
    assert len(made.glb.all("skins")[0]["joints"]) == MOST_BONES
    rig = rig_of(made.path)
    assert rig.joint("flame") is not None
    bend = 70 * 0.02
    top = posed(rig, "idle", 0)[:, 2].max()
    assert top == pytest.approx(made.size * np.sin(bend) / bend, rel=0.05)


def quarter_turned(points):
    return points @ np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]])


def assert_same_shape(points, expected):
    assert np.sort(points, axis=0) == pytest.approx(np.sort(expected, axis=0), abs=0.01)


@pytest.mark.parametrize("clip", MODELS["cat"].clips)
def test_a_turned_character_turns_with_its_clips_and_still_walks_in_place(cases, clip):
    plain, turned = (rig_of(cases[case].path) for case in ("constrained_rig", "turned_rig"))
    assert_same_shape(posed(turned, clip, 0.5), quarter_turned(posed(plain, clip, 0.5)))
    assert "Turned it by 90 degrees, the turn under [models.cat]" in cases["turned_rig"].notes


def test_a_turned_props_glows_and_spinning_axes_turn_with_it(cases):
    made = cases["turned_spinning"]
    model = load_model(made.path)
    [hub] = model.find_all_matches("**/=spin")
    assert tuple(model.get_relative_vector(hub, (0, 0, 1))) == pytest.approx((1, 0, 0), abs=1e-5)
    assert model.find("**/glow").get_x(model) == pytest.approx(0.5)
    assert hub.get_x(model) == pytest.approx(0.5)


def test_a_part_that_the_game_aims_keeps_its_turn_in_its_mesh(cases):
    plain, turned = (load_model(cases[case].path) for case in ("named_parts", "turned_parts"))
    turned.find("**/arrow").set_h(0)
    assert_same_shape(corners(turned), quarter_turned(corners(plain)))


@pytest.mark.parametrize(("clip", "lift"), [("walk", 2), ("idle", 2), ("pounce", 3)])
def test_chosen_actions_come_before_guesses_even_if_the_importer_renames_them(cases, clip, lift):
    made = cases["chosen_clips"]
    assert posed(rig_of(made.path), clip, 0.5)[:, 2].min() == pytest.approx(lift, abs=0.05)
    assert "does not play: 'Walk'" in made.notes


@pytest.mark.parametrize(
    ("case", "size", "note"),
    [("own_size", 1.5, "Kept its size"), ("centimetres", 3, "150 long to 3, the size of a cell")],
)
def test_a_prop_with_no_size_keeps_a_plausible_one(cases, case, size, note):
    made = cases[case]
    assert np.ptp(corners(load_model(made.path)), axis=0) == pytest.approx([size] * 3)
    assert note in made.notes
    assert "set size under [models.statue]" in made.notes


@pytest.mark.parametrize(("name", "size"), [("cat", 1.6), ("fish", 2)])
def test_a_generated_model_takes_a_size_and_a_turn_too(cases, name, size):
    def extent(folder):
        path = folder / f"{name}.glb"
        points = posed(rig_of(path), "idle", 0.3) if name == "cat" else corners(load_model(path))
        return np.array(bounds(points))

    usual = extent(shipped_build() / "models") * size / load_style().values[name]["size"]
    made = extent(cases["empty"].file.parents[1] / "generated")
    assert made == pytest.approx(np.sort(quarter_turned(usual), axis=0), abs=0.02)
