from dataclasses import replace

import pytest

from nightcat import api
from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.quality import QUALITIES
from nightcat.scene.world import World
from nightcat_maze.level import Level
from nightcat_maze.scenery.themes import theme_name
from nightcat_maze.space import cell_centre
from nightcat_maze.theme_folders import shipped_themes
from support.gaps import ROWS, holes_all_round
from support.viewing import SETTLED

THEMES = {
    "night-cat": "graveyard",
    "paupers-field": "graveyard",
    "cloister": "garden",
    "ossuary": "ossuary",
    "three-sisters": "frost",
    "ghost-maze": "crypt",
    "charnel-house": "crypt",
    "long-nave": "crypt",
}


@pytest.mark.parametrize(("name", "theme"), THEMES.items())
def test_a_shipped_level_has_its_theme_a_landmark_and_a_bake(recording_context, name, theme):
    level = api.load_level(name)
    assert theme_name(level) == theme
    assert any(level.legend[character].prop for character in level.placed.values())
    assert World(recording_context, level).scenery.baked


def test_maze_escape_is_played_in_the_garden():
    assert theme_name(api.random_level(1, mode="maze-escape")) == "garden"


@pytest.mark.gl
@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("theme", shipped_themes())
def test_a_kit_has_no_gaps_from_far_or_near(context, theme, quality):
    context.quality = replace(context.quality, detail_distance=QUALITIES[quality].detail_distance)
    assert holes_all_round(context, Level(ROWS, theme=theme)).max() <= 3


@pytest.mark.parametrize(("mode", "moonlit"), [("night-cat", True), ("ghost-maze", False)])
def test_scenery_has_no_light_of_its_own_where_there_is_no_moon(recording_context, mode, moonlit):
    level = replace(api.random_level(4, mode=mode), theme="garden")
    world = World(recording_context, level)
    world.update(SETTLED, cell_centre(level.start), PLAY_SHOT)
    looks = [each.look for each in world.scene.props if each.file.path.stem != "shrine"]
    assert {bool(look.own_light or any(look.rim)) for look in looks} == {moonlit}
