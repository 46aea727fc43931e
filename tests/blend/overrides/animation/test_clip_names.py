import pytest

from nightcat_blend.overrides.animation.clip_names import find_chosen, match_clips
from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.catalogue import MODELS

GHOST = ("idle", "walk", "hurt", "cheer")


@pytest.mark.parametrize(
    ("offered", "expected"),
    [
        (["walk", "idle"], {"idle": "idle", "walk": "walk"}),
        (["Survey", "Run", "Walk"], {"idle": "Survey", "walk": "Walk"}),
        (["WalkBackwards", "Walk", "IDLE_01"], {"idle": "IDLE_01", "walk": "Walk"}),
        (["Runner|TakeHit", "Runner|Jump"], {"hurt": "Runner|TakeHit", "cheer": "Runner|Jump"}),
        (["White", "Swing", "Trunk"], {}),
        (["Take 001"], {"idle": "Take 001", "walk": "Take 001"}),
        (["Rig|Walk|BaseLayer", "Rest Pose"], {"walk": "Rig|Walk|BaseLayer"}),
        (["Hit"], {"hurt": "Hit"}),
        ([], {}),
    ],
)
def test_clips_are_matched_by_the_words_of_their_names(offered, expected):
    assert match_clips(GHOST, offered) == expected


def test_a_downloaded_cats_actions_find_the_clips_of_nine_lives():
    expected = {
        "idle": "Idle",
        "walk": "Walk",
        "run": "Gallop",
        "pounce": "Attack",
        "alert": "Startled",
        "search": "LookAround",
        "dazzled": "HitReact",
        "play": "RollOver",
        "gloat": "Sit_Licking",
        "sleep": "Sleeping",
        "roar": "Hiss",
    }
    assert match_clips(MODELS["night_cat"].clips, [*expected.values(), "Death"]) == expected


def test_a_player_is_not_at_play():
    offered = ["Player_Idle", "Player_Sneak"]
    expected = {"idle": "Player_Idle", "crouch": "Player_Sneak"}
    assert match_clips(MODELS["ambusher"].clips, offered) == expected


def test_a_lone_action_that_was_chosen_is_not_guessed_for_another_clip():
    assert match_clips(GHOST, ["Take 001"], {"walk": "Take 001"}) == {"walk": "Take 001"}


LONG = "x" * 70
OFFERED = {"Run": [], "run": [], "Timeline": ["CubeAction"], "Rig|Trot": [], LONG[:63]: []}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("run", "run"),
        ("CubeAction", "Timeline"),
        ("rig|trot", "Rig|Trot"),
        ("Trot", "Rig|Trot"),
        (LONG, LONG[:63]),
    ],
)
def test_an_action_is_found_by_the_name_that_its_artist_knows(written, meant):
    assert find_chosen({"walk": written}, OFFERED, "") == {"walk": meant}


@pytest.mark.parametrize(
    ("written", "offered", "said"),
    [
        ("Trto", ["Sit", "Trot"], 'Did you mean "Trot"? Its actions are "Sit", "Trot".'),
        ("zzz", ["Sit", "Gallop"], 'Did you mean "Gallop"?'),
        ("Run", [], 'no action called "Run" to play as walk. It has none.'),
        (LONG, [LONG[:63], LONG[:59] + ".001"], "more than one action"),
    ],
)
def test_a_name_that_picks_no_one_action_is_refused_with_the_cure(written, offered, said):
    with pytest.raises(OverrideError) as refusal:
        find_chosen({"walk": written}, dict.fromkeys(offered, ()), "[models.cat]")
    assert said in str(refusal.value)
    assert "Correct clips under [models.cat]" in str(refusal.value)
