"""The four cats of Nine Lives must be told apart, and so must what each is doing."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from nightcat.scene.camera import PLAY_SHOT
from nightcat_maze.catalogue import MODELS
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT
from support.characters import HUNTERS, PAWS, actor, assets, film, path_of, posed, skin

pytestmark = pytest.mark.slow

PIXELS_A_UNIT = 10
MOST_OVERLAP = 0.7
"""Of two outlines: what they share, over what they cover together."""
ROUND_BODY = {"sleeper": 0.75}
"""Its belly is most of its outline, whatever it does."""


def having(*clips):
    return [(name, clip) for name in HUNTERS for clip in clips if clip in MODELS[name].clips]


def sides(name, clip):
    """Its width, length and height, half way through."""
    frames = film(name, clip)
    return np.ptp(frames[len(frames) // 2], axis=0)


def outline(name, clip):
    """Heading east, from the game's camera."""
    frames = film(name, clip)
    x, y, z = frames[len(frames) // 3].T
    _, south, up = np.abs(PLAY_SHOT.eye) / np.linalg.norm(PLAY_SHOT.eye)
    picture = Image.new("1", (160, 160))
    pen = ImageDraw.Draw(picture)
    for across, down in 80 - PIXELS_A_UNIT * np.column_stack([y, x * up + z * south]):
        pen.rectangle((across - 1, down - 1, across + 1, down + 1), fill=1)
    return np.array(picture)


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


def test_no_two_cats_have_one_outline():
    for one, other in combinations(HUNTERS, 2):
        assert overlap(outline(one, "idle"), outline(other, "idle")) < MOST_OVERLAP, (one, other)


@pytest.mark.parametrize("name", HUNTERS)
def test_no_two_states_have_one_outline(name):
    outlines = {clip: outline(name, clip) for clip in MODELS[name].clips if clip != "walk"}
    del outlines["pounce"]
    shared = {pair: overlap(*map(outlines.get, pair)) for pair in combinations(outlines, 2)}
    most = ROUND_BODY.get(name, MOST_OVERLAP)
    assert {pair: share for pair, share in shared.items() if share > most} == {}


def test_the_stalker_is_the_black_cat():
    assert sides("stalker", "walk") == pytest.approx(sides("cat", "walk"), abs=0.05)
    assert assets().style("cat").items() <= assets().style("stalker").items()


def test_the_night_cat_towers_over_the_walls():
    larger = sides("night_cat", "idle")[1:] / sides("cat", "idle")[1:]
    assert larger == pytest.approx(1.8, abs=0.2)
    assert path_of("night_cat", "eye.L", "walk")[:, 2].min() > WALL_HEIGHT + 0.5


@pytest.mark.parametrize(("name", "clip"), having("idle", "walk", "run", "alert"))
def test_what_is_lower_than_the_walls_fits_between_them(name, clip):
    """Whiskers may brush them."""
    frames = range(0, actor(name).get_num_frames(clip), 3)
    points = np.vstack([skin(posed(name, clip, frame), "Fur") for frame in frames])
    assert np.abs(points[points[:, 2] < WALL_HEIGHT, 0]).max() < CELL_SIZE / 2


@pytest.mark.parametrize("name", HUNTERS)
def test_it_is_tall_when_alert_long_and_low_at_a_run_and_nose_down_in_a_search(name):
    eyes = {clip: path_of(name, "eye.L", clip) for clip in ("alert", "idle", "run", "search")}
    heights = {clip: path[:, 2].mean() for clip, path in eyes.items()}
    assert heights["alert"] > 1.15 * heights["idle"]
    assert max(heights["run"], heights["search"]) < 0.85 * heights["idle"]
    assert np.ptp(eyes["search"][:, 0]) > 0.8
    assert sides(name, "run")[1] > 1.25 * sides(name, "idle")[1]


@pytest.mark.parametrize(("name", "clip"), having("alert", "search", "crouch", "gloat", "dazzled"))
def test_it_is_not_propped_off_its_paws(name, clip):
    """A pose that would sink is lifted whole, which would leave it hovering."""
    standing = path_of(name, "hind_paw.R", "idle")[0, 2]
    assert path_of(name, "hind_paw.R", clip)[:, 2].max() < standing + 0.1


@pytest.mark.parametrize("name", HUNTERS)
def test_it_covers_its_eyes_when_dazzled_and_plays_with_its_paws_in_the_air(name):
    size = assets().style(name)["size"]
    for side in "LR":
        gap = path_of(name, f"fore_paw.{side}", "dazzled") - path_of(name, f"eye.{side}", "dazzled")
        assert np.linalg.norm(gap, axis=1).max() < 0.1 * size
    spine = path_of(name, "chest", "play")[:, 2]
    assert all((path_of(name, paw, "play")[:, 2] > spine).all() for paw in PAWS)


@pytest.mark.parametrize(("name", "clip"), having("sleep"))
def test_it_sleeps_curled_up_with_its_eyes_shut_and_its_belly_rising(name, clip):
    awake, asleep = (np.ptp(skin(posed(name, c, 0), "Eyes"), axis=0) for c in ("idle", clip))
    assert asleep.prod() < 0.5 * awake.prod()
    assert sides(name, clip)[2] < 0.8 * sides(name, "idle")[2]
    assert sides(name, clip)[1] < 0.9 * sides(name, "idle")[1]
    belly = actor(name).expose_joint(None, "modelRoot", "belly")
    swells = [posed(name, clip, frame) and belly.get_scale().x for frame in range(0, 60, 5)]
    assert max(swells) > 1.1 * min(swells)


def test_together_they_are_small():
    assert sum(assets().model(name).stat().st_size for name in HUNTERS) < 2_500_000
