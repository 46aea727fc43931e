import pytest

from nightcat_blend.style.reader import load_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.scenery.themes import Scatter
from nightcat_maze.style_text import StyleError
from nightcat_maze.theme_folders import find_theme
from support.themes import write_theme

USUAL = load_style()


def loaded(folder, text="", **models):
    write_theme(folder, text, **models)
    return load_theme(find_theme(folder.name, folder.parent), USUAL)


def test_an_empty_theme_is_the_graveyard(tmp_path):
    assert loaded(tmp_path / "a") == load_theme(find_theme("graveyard"), USUAL)


def test_light_reaches_every_game_unless_that_game_has_its_own(tmp_path):
    text = '[light]\ncandle = "#0000ff"\n[escape_light]\ncandle = "#00ff00"'
    values = loaded(tmp_path / "a", text).style.values
    candles = [values[name]["candle"] for name in ("light", "crypt_light", "escape_light")]
    assert candles == [[0, 0, 1], [0, 0, 1], [0, 1, 0]]
    assert values["crypt_light"]["moon"] == USUAL.values["crypt_light"]["moon"]


def test_a_part_replaces_all_its_parents_variants_and_the_others_are_inherited(tmp_path):
    write_theme(tmp_path / "base", 'extends = "crypt"', wall=b"", wall_2=b"", floor=b"")
    theme = loaded(tmp_path / "heir", 'extends = "base"', wall=b"")
    assert (theme.scenery.kit, theme.scenery.parts) == ("crypt", {"wall": 1, "floor": 1})
    assert [theme.models[name].parent.name for name in ("wall", "floor")] == ["heir", "base"]
    plain = loaded(tmp_path / "plain", 'extends = "base"\nkit = "graveyard"').scenery
    assert (plain.kit, plain.parts) == ("kit", {})


def test_a_new_file_keeps_its_parents_size_but_not_its_turn_or_clips(tmp_path):
    text = '[models.cat]\nsize = 2\nturn = 90\nclips = { walk = "Run" }'
    assert loaded(tmp_path / "base", text, cat=b"").style.models["cat"]["turn"] == 90
    assert loaded(tmp_path / "heir", 'extends = "base"', cat=b"").style.models["cat"] == {"size": 2}


def test_a_familys_settings_reach_each_variant_which_may_differ(tmp_path):
    models = loaded(
        tmp_path / "a", "[models.tree_2]\nsize = 3\n[models.tree]\nsize = 5"
    ).style.models
    assert [models[f"tree_{n}"]["size"] for n in (1, 2, 3)] == [5, 3, 5]


def test_scatter_changes_what_is_inherited_and_adds_the_rest(tmp_path):
    text = '[[scatter]]\nprop = "tree"\nchance = 0\n[[scatter]]\nprop = "tree"\nwhere = "walls"'
    (tree, *others), added = loaded(tmp_path / "a", text).scenery.scatter
    assert (tree.chance, tree.tall, len(others)) == (0, True, 3)
    assert added == (Scatter("tree", "walls"),)
    assert loaded(tmp_path / "b", "scatter = []").scenery.scatter == ()


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('extend = "crypt"', 1, 'Did you mean "extends"?'),
        ('[light]\nextends = "crypt"', 2, "top of the file"),
        ('kit = "cript"', 1, 'Did you mean "crypt"?'),
        ("kit = [1]", 1, "there is no kit"),
        ("[ligth]", 1, 'Did you mean "light"?'),
        ("[light]\ncandel = 1", 2, 'Did you mean "candle"?'),
        ("[models.statu]\nsize = 2", 1, 'Did you mean "statue"?'),
        ("[models.statue]\n\nsize = 0", 3, "from 0.05 to 20"),
        ("[models.wall]\nsize = 2", 2, "The keys are turn"),
        ('[models.cat]\nclips = { wlak = "Run" }', 2, 'Did you mean "walk"?'),
        ('[models.statue]\nclips = { walk = "Run" }', 2, "It plays none"),
        ("[models]\nsize = 2", 1, "[models.cat]"),
        ('[scatter]\nprop = "statue"', 1, "[[scatter]]"),
        ('[[scatter]]\nprop = "tree"\n[[scatter]]\nprop = "statu"', 4, "Did you mean 'statue'?"),
        ('[[scatter]]\nprop = "tree"\n[[scatter]]\nchance = 0.5', 3, "lacks its prop"),
        ('[[scatter]]\nprop = "tree"\nwhere = "wall"', 3, '"outside", "walls" or "floor"'),
        ('[[scatter]]\nprop = "tree"\nchance = 10', 3, "from 0 to 1"),
        ('[[scatter]]\nprop = "tree"\n' * 51, 101, "may have 50"),
        ("format = 2", 1, "Update"),
    ],
)
def test_a_mistake_gets_its_file_line_and_cure(tmp_path, text, line, said):
    with pytest.raises(StyleError) as caught:
        loaded(tmp_path / "a", text, statue=b"", wall=b"")
    [problem] = caught.value.problems
    assert (problem.path, problem.line) == (tmp_path / "a/theme.toml", line)
    assert said in problem.message


def test_a_style_file_takes_model_settings_but_not_a_themes_keys(tmp_path):
    (tmp_path / "style.toml").write_text("[models.cat]\nturn = 90")
    assert load_style(tmp_path / "style.toml").models == {"cat": {"turn": 90}}
    (tmp_path / "style.toml").write_text('[[scatter]]\nprop = "tree"')
    with pytest.raises(StyleError, match="only a theme can have scatter"):
        load_style(tmp_path / "style.toml")
