"""The shipped characters, as Panda3D plays them. Needs neither Blender nor a window."""

import numpy as np
import pytest
from pygltflib import GLTF2

from nightcat_maze.catalogue import MODELS
from nightcat_maze.space import CELL_SIZE
from support.characters import (
    HUNTERS,
    PAWS,
    actor,
    assets,
    film,
    furthest_move,
    joint,
    path_of,
    posed,
    skin,
)

pytestmark = pytest.mark.slow

CHARACTERS = [name for name, model in MODELS.items() if model.clips]
OPTIONAL = [("ghost", "flee"), ("ghost", "cower")]
CLIPS = [(name, clip) for name in CHARACTERS for clip in MODELS[name].clips] + OPTIONAL
ONE_SHOTS = [("ghost", "hurt"), ("night_cat", "roar"), *((n, "pounce") for n in ("cat", *HUNTERS))]
LOOPS = [pair for pair in CLIPS if pair not in ONE_SHOTS]
FLOATING = ("ghost", "blinky")
MOST_BYTES = {"night_cat": 700_000}
"""It has eleven clips."""
GAITS = {"walk": ("stride", 0.35, 0.6, 1), "run": ("run_stride", 0.2, 0.35, 5)}
"""The style's key, the least and most of the clip that a paw is down for, and the leeway.
A running leg swings far between two keys, which moves its paw on an arc."""
GHOST_SHOWN_AT = 1.1


def bulk(name):
    """1 for the cat and for whatever is smaller."""
    return max(1, assets().style(name)["size"] / assets().style("cat")["size"])


@pytest.mark.parametrize(("name", "clip"), CLIPS)
def test_a_clip_bends_the_mesh_and_does_not_just_carry_it(name, clip):
    about_middle = film(name, clip) - film(name, clip).mean(axis=1, keepdims=True)
    assert furthest_move(about_middle[0], about_middle).max() > 0.1


@pytest.mark.parametrize(("name", "clip"), LOOPS)
def test_a_loop_closes_and_holds_no_frame_twice(name, clip):
    """panda3d-gltf doubles and skips poses whose keys lie exactly on its frames."""
    frames = film(name, clip)
    steps = np.linalg.norm(np.roll(frames, -1, axis=0) - frames, axis=-1).mean(axis=-1)
    assert steps[-1] < 1.5 * max(steps[0], steps[-2])
    assert steps.min() > 0.1 * np.median(steps)


@pytest.mark.parametrize(("name", "clip"), ONE_SHOTS)
def test_a_one_shot_ends_near_where_idle_begins(name, clip):
    gaps = np.linalg.norm(film(name, clip) - film(name, "idle")[0], axis=-1).mean(axis=-1)
    assert gaps[-1] < 0.08
    assert gaps.max() > 0.25


@pytest.mark.parametrize("name", CHARACTERS)
def test_every_clip_keys_every_bone_of_one_small_skin(name):
    path = assets().model(name)
    document = GLTF2().load(path)
    (bones,) = (each.joints for each in document.skins)
    (mesh,) = document.meshes
    wanted = {(bone, key) for bone in bones for key in ("translation", "rotation", "scale")}
    assert {clip.name for clip in document.animations} == {c for n, c in CLIPS if n == name}
    for clip in document.animations:
        assert {(channel.target.node, channel.target.path) for channel in clip.channels} == wanted
    assert len(bones) <= 48
    assert len(mesh.primitives) <= 4
    assert not any(hasattr(part.attributes, "WEIGHTS_1") for part in mesh.primitives)
    assert path.stat().st_size < MOST_BYTES.get(name, 600_000)


@pytest.mark.parametrize("paw", PAWS)
@pytest.mark.parametrize(
    ("name", "clip"), [pair for pair in CLIPS if pair[1] in GAITS and pair[0] != "ghost"]
)
def test_a_planted_paw_does_not_skate(name, clip, paw):
    """Between frames too, where the game spends nearly all its time."""
    frames = actor(name).get_num_frames(clip)
    phases = np.arange(4 * frames) / (4 * frames)
    path = np.array([joint(name, paw, clip, phase * frames).get_pos() for phase in phases])
    stride, least, most, leeway = GAITS[clip]
    leeway *= bulk(name)
    planted = path[:, 2] < path[:, 2].min() + 0.004 * leeway
    since_landing = (phases - phases[np.argmax(planted & ~np.roll(planted, 1))]) % 1
    over_ground = path[:, :2] - np.outer(since_landing, (0, assets().style(name)[stride]))
    assert least < planted.mean() < most
    assert np.ptp(over_ground[planted], axis=0).max() < 0.01 * leeway


@pytest.mark.parametrize(("name", "clip"), CLIPS)
def test_nothing_sinks_through_the_floor(name, clip):
    assert film(name, clip)[..., 2].min() > (0 if name in FLOATING else -0.02)


def test_the_cat_is_clearly_larger_and_fits_a_corridor():
    ghost = GHOST_SHOWN_AT * np.ptp(film("ghost", "idle")[0], axis=0)
    cat = np.ptp(film("cat", "idle")[0], axis=0)
    assert cat[2] > 1.15 * ghost[2]
    assert cat.prod() > 2.5 * ghost.prod()
    assert np.abs(film("cat", "walk")[..., 0]).max() < 1.5


@pytest.mark.parametrize("name", CHARACTERS)
def test_no_bone_is_both_turned_and_scaled(name):
    """panda3d-gltf would scale it along its parent's axes."""
    document = GLTF2().load(assets().model(name))

    def keys(clip, channel, width):
        accessor = document.accessors[clip.samplers[channel.sampler].output]
        start = document.bufferViews[accessor.bufferView].byteOffset + accessor.byteOffset
        values = np.frombuffer(document.binary_blob(), "<f4", width * accessor.count, start)
        return values.reshape(-1, width)

    scaled = 0
    for clip in document.animations:
        channels = {(each.target.node, each.target.path): each for each in clip.channels}
        for bone in document.skins[0].joints:
            if np.abs(keys(clip, channels[bone, "scale"], 3) - 1).max() > 0.01:
                scaled += 1
                axes = keys(clip, channels[bone, "rotation"], 4)[:, :3]
                assert np.abs(axes).max() < 0.001, (clip.name, document.nodes[bone].name)
    assert scaled


@pytest.mark.parametrize("clip", ["idle", "walk", "flee", "cower"])
def test_the_ghost_shows_its_frightened_face_only_when_it_flees_or_cowers(clip):
    def from_head(bone):
        places = [joint("ghost", each, clip, 3).get_pos() for each in (bone, "head")]
        return (places[0] - places[1]).length()

    frightened = ("ghost", clip) in OPTIONAL
    assert (from_head("fright.L") > from_head("eye.L")) == frightened
    assert (from_head("wail") > from_head("mouth")) == frightened


def test_the_ghost_squashes_downward():
    sizes = np.ptp(film("ghost", "cheer"), axis=1)
    crouch = np.argmin([joint("ghost", "root", "cheer", n).get_pos().z for n in range(len(sizes))])
    standing = np.ptp(film("ghost", "idle")[0], axis=0)
    assert sizes[crouch, 2] < 0.87 * standing[2]
    assert sizes[crouch, 1] > standing[1]


@pytest.mark.parametrize(
    ("name", "eye", "axis"), [("ghost", "eye.L", 2), ("cat", "eye.L", 2), ("blinky", "eye", 1)]
)
def test_a_blink_flattens_the_eye_from_the_top(name, eye, axis):
    """Blinky's face is upturned, so the top of its eye is to the north."""
    frames = range(actor(name).get_num_frames("idle"))
    eyes = [joint(name, eye, "idle", n).get_mat().get_upper_3() for n in frames]
    heights = [np.linalg.norm(np.array(each)[:, axis]) for each in eyes]
    assert min(heights) < 0.6 * np.median(heights)


@pytest.mark.parametrize(
    ("name", "bones", "material"),
    [
        ("ghost", ["flame"], "Flame"),
        *((name, ["eye.L", "eye.R"], "Eyes") for name in ("cat", *HUNTERS)),
    ],
)
def test_the_bones_that_carry_halos_stay_in_what_glows(name, bones, material):
    for frame in (0, 7, 15):
        middle = np.mean([joint(name, bone, "walk", frame).get_pos() for bone in bones], axis=0)
        assert np.linalg.norm(skin(actor(name), material).mean(axis=0) - middle) < 0.05 * bulk(name)


@pytest.mark.parametrize(("name", "clip"), CLIPS)
def test_no_clip_turns_the_gaze_bone(name, clip):
    gaze = actor(name).get_part_bundle("modelRoot").find_child("gaze")
    for frame in range(0, actor(name).get_num_frames(clip), 5):
        posed(name, clip, frame)
        assert np.allclose(np.array(gaze.get_transform().get_upper_3()), np.eye(3), atol=1e-3)


def test_blinky_is_long_from_above_and_inky_is_squat_and_fits_its_cell():
    width, length, _ = np.ptp(film("blinky", "idle")[0], axis=0)
    assert length > 1.8 * width
    assert length > 2 * GHOST_SHOWN_AT * np.ptp(film("ghost", "idle")[0], axis=0).max()
    assert np.abs(film("inky", "idle")[..., :2]).max() < CELL_SIZE / 2
    assert film("inky", "idle")[..., 2].max() < 0.75 * np.ptp(film("inky", "idle")[..., 0])


def test_blinkys_shroud_is_translucent_and_its_eye_is_not():
    modes = {m.name: m.alphaMode for m in GLTF2().load(assets().model("blinky")).materials}
    assert (modes["Shroud"], modes["Eye"]) == ("BLEND", "OPAQUE")


def test_blinky_reaches_farther_than_it_idles_one_hand_after_the_other():
    left, right = (-path_of("blinky", f"hand.{side}", "reach")[:, 1] for side in "LR")
    resting = -path_of("blinky", "hand.L", "idle")[:, 1]
    assert min(left.max(), right.max()) > resting.max() + 0.25
    assert np.corrcoef(left, right)[0, 1] < -0.3


def test_a_wave_runs_down_blinkys_tail_and_grows():
    near, far = (path_of("blinky", bone, "idle")[:, 0] for bone in ("tail.2", "tail.4"))
    swing_near, swing_far = np.fft.rfft(near)[2], np.fft.rfft(far)[2]
    assert abs(swing_far) > 2 * abs(swing_near)
    assert np.angle(swing_far / swing_near) < -0.3


@pytest.mark.parametrize("side", "LR")
def test_a_tear_falls_from_inkys_face_into_its_puddle_and_goes_back_unseen(side):
    drop = f"drop.1.{side}"
    path = path_of("inky", drop, "idle")
    sizes = np.array([joint("inky", drop, "idle", n).get_scale().x for n in range(len(path))])
    assert path[:, 2].max() > 1 and path[:, 2].min() < 0.2
    leaps = np.flatnonzero(np.linalg.norm(np.roll(path, -1, axis=0) - path, axis=1) > 0.5)
    assert len(leaps)
    assert sizes[[*leaps, *(leaps + 1) % len(path)]].max() < 0.1
