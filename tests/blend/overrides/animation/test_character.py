import tomllib
from functools import cached_property
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from nightcat_maze.catalogue import MODELS
from nightcat_pipeline.engine.contracts import breaches
from support.children import results_of
from support.override_viewing import bounds, posed, rig_of

pytestmark = pytest.mark.blender
MIDDLE = 6
"""Each of the artist's clips is keyed from 0 to 12."""


class Built:
    def __init__(self, folder, result):
        self.error, self.notes = result["error"], "\n".join(result["notes"])
        self.model = Path(result["file"]).stem
        self.path = folder / "out" / "model.glb"

    @cached_property
    def rig(self):
        return rig_of(self.path)

    def at(self, clip, key):
        """panda3d-gltf shows each key a frame early, and the last in place of the first."""
        return posed(self.rig, clip, (key - 1) / self.rig.actor.get_num_frames(clip))

    def height(self, clip, key):
        return self.at(clip, key)[:, 2].max()


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    root = tmp_path_factory.mktemp("motion")
    results = results_of("motion_scenes", root)
    return {case: Built(root / case, result) for case, result in results.items()}


def test_every_character_meets_its_contract(cases):
    for case, made in cases.items():
        assert made.error is None, case
        assert breaches(f"models/{made.model}.glb", made.path.read_bytes()) == [], case


def test_an_optional_clip_is_kept_and_a_missing_one_gets_no_stand_in(cases):
    clips = cases["ghost_that_flees"].rig.actor.get_anim_names()
    assert sorted(clips) == ["cheer", "flee", "hurt", "idle", "walk"]


def test_a_cat_with_no_run_hurries_its_own_walk(cases):
    made = cases["stalker_that_only_walks"]
    assert made.at("run", 3) == pytest.approx(made.at("walk", 3))
    assert "as run" in made.notes
    assert "simple clips for idle, pounce, alert, search, dazzled, play, gloat," in made.notes


def test_a_sleeper_plays_its_own_nap(cases):
    assert "'Nap' as sleep" in cases["sleeper_that_naps"].notes


@pytest.mark.parametrize("case", ["ambusher_statue", "night_cat_statue"])
def test_a_cat_with_no_clips_still_shows_each_state_in_its_own_way(cases, case):
    made = cases[case]
    size = np.ptp(made.at("idle", 1), axis=0).max()
    films = {
        clip: np.array([posed(made.rig, clip, phase) for phase in (0.1, 0.3, 0.6)]) / size
        for clip in MODELS[made.model].clips
    }
    for one, other in combinations(films, 2):
        assert np.abs(films[one] - films[other]).max() > 0.08, (one, other)
    for clip, film in films.items():
        assert film[..., 2].min() > -0.08, clip


FACING = {
    "named_sideways": "along that line; its parts named left and right are placed for that. "
    "Write turn = -90 under [models.cat].",
    "wrongly_turned": "are placed for that. Write turn = -90 under",
    "swings_sideways": "If it then goes backwards, write turn =",
    "steps_backwards": "backwards: its feet step that way. Write turn = 180 under",
    "travels_askew": "45 degrees askew: its walk travels that way. Write turn = 45 under",
    "tail_first": "backwards: its head and tail lie that way. Write turn = 180 under",
    "statue_sideways": "its long body lies across its path. Write turn = 90 under",
}


@pytest.mark.parametrize(("case", "said"), FACING.items())
def test_one_that_faces_another_way_is_told_what_showed_it_and_the_turn(cases, case, said):
    assert said in cases[case].notes


def test_no_other_is_told_to_turn(cases):
    assert {case for case, made in cases.items() if "seems to face" in made.notes} == set(FACING)


def test_it_is_turned_only_when_asked(cases):
    ahead, aside, mended = (
        np.ptp(cases[case].at("walk", 0), axis=0)
        for case in ("only_walks", "named_sideways", "mended")
    )
    assert aside == pytest.approx(ahead[[1, 0, 2]], abs=0.01)
    assert mended == pytest.approx(ahead, abs=0.01)


@pytest.mark.parametrize("case", ["only_walks", "lone_walk"])
@pytest.mark.parametrize("clip", ["idle", "pounce"])
def test_with_no_idle_it_stands_with_its_arms_down_and_its_feet_together(cases, case, clip):
    low, high = bounds(cases[case].at(clip, 0))
    assert high[0] - low[0] < 0.9
    assert high[1] - low[1] < 0.35
    assert low[2] == pytest.approx(0, abs=0.04)


def test_a_stand_in_breathes_upwards(cases):
    made = cases["winged"]
    assert made.height("idle", 15) - made.height("idle", 45) > 0
    assert np.ptp(made.at("idle", 15)[:, 1]) < np.ptp(made.at("idle", 45)[:, 1])


def test_a_lone_clip_is_the_walk_if_it_steps_and_else_the_idle_too(cases):
    assert "only clip, 'Rig|mixamo.com|Layer0', as walk, since it" in cases["lone_walk"].notes
    assert np.ptp(cases["lone_walk"].at("walk", 0)[:, 1]) > 0.9
    pieces = cases["take_in_pieces"]
    assert "only clip, 'Take 001|BaseLayer', as idle and walk" in pieces.notes
    assert pieces.at("idle", MIDDLE)[:, 2].min() == pytest.approx(1, abs=0.02)


def test_the_line_that_maps_unmatched_clips_can_be_pasted(cases):
    [note] = [note for note in cases["unmatched"].notes.splitlines() if "Made simple" in note]
    line = note.partition("under [models.cat]: ")[2]
    assert tomllib.loads(line) == {"clips": {"idle": "small", "walk": 'a "big" one\\'}}


@pytest.mark.parametrize(
    "case",
    ["local_instances", "twin_instances", "linked_instance", "linked_directly", "library_override"],
)
def test_a_rig_that_is_instanced_or_linked_plays_with_its_constraints(cases, case):
    made = cases[case]
    assert made.height("idle", 0) == pytest.approx(2, abs=0.01)
    low, high = bounds(made.at("idle", MIDDLE))
    assert (low[1], high[2]) == pytest.approx((-1, 1), abs=0.01)


@pytest.mark.parametrize("case", ["bones_travel", "objects_travel"])
@pytest.mark.parametrize("clip", ["idle", "walk", "pounce"])
def test_every_clip_stays_in_place_and_keeps_its_jump(cases, case, clip):
    made = cases[case]
    for key in (0, 3, MIDDLE, 11):
        assert np.abs(made.at(clip, key)[:, :2]).max() < 0.11
    assert made.height(clip, MIDDLE) - made.height(clip, 0) == pytest.approx(1, abs=0.02)
    assert f"Made the {clip} clip stay in place" in made.notes


def test_a_bow_is_not_taken_for_travel(cases):
    assert "stay in place" not in cases["bows"].notes


@pytest.mark.parametrize("case", ["part_of_no_size", "part_saved_showing", "part_shown_throughout"])
def test_a_part_of_no_size_appears_in_its_clip_and_does_not_set_the_size(cases, case):
    assert cases[case].height("idle", 0) == pytest.approx(2, abs=0.02)  # It sways a little.
    assert cases[case].height("pounce", MIDDLE) == pytest.approx(4, abs=0.01)


def test_so_does_a_bone(cases):
    made = cases["bone_of_no_size"]
    assert made.height("idle", 0) < made.height("pounce", MIDDLE) - 0.9
    assert "Scaled it from 1 long" in made.notes


def test_one_that_grows_from_nothing_is_seen_in_its_other_clips(cases):
    assert np.ptp(cases["entrance"].at("idle", 0), axis=0) == pytest.approx([2] * 3, abs=0.01)


def test_shape_keys_move_by_themselves(cases):
    made = cases["squashes"]
    squashed = made.at("idle", 0) * (1.3, 1.3, 0.5)
    assert np.abs(made.at("idle", MIDDLE) - squashed).max() < 0.03
    assert "to play the shape keys of 'Sphere'" in made.notes
    assert "stray" not in made.notes


def test_shape_keys_that_a_bone_drives_move_with_it(cases):
    made = cases["driven_bulge"]
    assert np.ptp(made.at("idle", 0)[:, 0]) == pytest.approx(0.2, abs=0.01)
    low, high = bounds(made.at("idle", MIDDLE))
    assert (*low, *high) == pytest.approx((-0.5, -1, 0, 0.5, 0, 1), abs=0.01)


def test_shape_keys_outlast_the_budgets_of_bones_and_triangles(cases):
    made = cases["shapes_on_a_full_rig"]
    assert "Merged the least used" in made.notes
    assert "triangles down to its budget" in made.notes
    flared = made.at("idle", 0)
    flared[:, 0] *= 1 + 2 * flared[:, 2]
    assert np.abs(made.at("idle", MIDDLE) - flared).max() < 0.04


def test_shapes_that_bones_cannot_follow_closely_get_their_error_in_a_note(cases):
    assert "Some points stray by" in cases["crumples"].notes


@pytest.mark.parametrize(
    "said",
    [
        "keyed visibility of 'Blinker'",
        "simulation of 'Cape'",
        "changes of shape of 'Scaffold'",
    ],
)
def test_movement_that_is_dropped_is_named(cases, said):
    assert said in cases["dropped"].notes
