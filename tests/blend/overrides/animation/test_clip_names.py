import pytest

from nightcat_blend.overrides.animation.clip_names import match_clips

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
        (["Hit"], {"hurt": "Hit"}),
        ([], {}),
    ],
)
def test_clips_are_matched_by_the_words_of_their_names(offered, expected):
    assert match_clips(GHOST, offered) == expected
