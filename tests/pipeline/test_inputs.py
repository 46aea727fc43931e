import pytest

from nightcat_maze.theme_folders import shipped_themes
from nightcat_pipeline.inputs import theme_places


def test_ancestors_walls_and_missing_themes_are_found_though_the_level_is_wrong(tmp_path):
    level = tmp_path / "level.toml"
    level.write_text('theme = "art\\\\winter"\n[legend]\nH = { wall = "hedge" }\nT = 3')
    for name, parent in (("winter", "cold"), ("cold", "../winter")):
        (tmp_path / "art" / name).mkdir(parents=True)
        (tmp_path / "art" / name / "theme.toml").write_text(f'extends = "{parent}"')
    places = theme_places(level)
    assert {tmp_path / name for name in ("art/winter", "art/cold", "hedge")} <= places
    assert set(shipped_themes().values()) <= places
    assert tmp_path not in places


@pytest.mark.parametrize("text", ["theme = ", "theme = 3\nlegend = 4", 'theme = "\\u0000"', "#S.G"])
def test_a_level_that_names_no_theme_has_only_the_shipped_ones(tmp_path, text):
    (tmp_path / "level.toml").write_text(text)
    assert theme_places(tmp_path / "level.toml") == theme_places(tmp_path / "missing.toml")
