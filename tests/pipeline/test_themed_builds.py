"""Real builds of two small levels in two themes, and what the game then draws."""

import json
import shutil
import zipfile

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from nightcat.games.registry import open_level
from nightcat.session.assets import Assets
from nightcat_maze.errors import UserError
from nightcat_maze.scenery import fingerprint
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.lightmap import PANEL_CELLS, Panel, patch, texel_box
from nightcat_pipeline.cli import cli
from nightcat_pipeline.engine.plan import plan_build
from support.themes import box, write_theme
from support.toy_project import tree

pytestmark = [pytest.mark.blender, pytest.mark.long]

LEVEL = '''theme = "%s"
grid = """
#####
#S.b#
#.T.#
#U.G#
#####
"""
[legend]
T = { prop = "statue", solid = true }
U = { prop = "statue", solid = true, lamp = "#ffffff" }
b = { prop = "shrine", lamp = "#3a8cff" }
'''
BASE = 'scatter = []\n[light]\ncandle = "#0000ff"\n[models.statue]\nsize = 2\n'
BOTH = ("winter.toml", "autumn.toml")


def assets_command(*words):
    done = CliRunner().invoke(cli, [*words, "--json"], catch_exceptions=False)
    return json.loads(done.stdout)


def build(*words):
    return assets_command("build", *words, "--quality=draft", "--cache=cache")


def drawn(name):
    level = open_level(name).level
    assets = Assets.find().for_level(level)
    return assets, assets.bake(fingerprint(assets.themed(level)))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("themed")
    write_theme(folder / "base", BASE, statue=box((1, 2, 1)))
    write_theme(
        folder / "winter", 'extends = "base"\n[fish]\nsize = 1.5\n', statue=box((1, 1.5, 1))
    )
    write_theme(folder / "autumn", 'extends = "base"\n[sound_peaks]\nclick = -20\n')
    for name in ("winter", "autumn"):
        (folder / f"{name}.toml").write_text(LEVEL % name)
    with pytest.MonkeyPatch.context() as patched:
        patched.chdir(folder)
        build(*BOTH)
    return folder


@pytest.fixture
def folder(origin, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(origin, tmp_path / "copy"))
    return tmp_path / "copy"


def test_a_theme_has_only_what_differs_and_no_other_level_sees_it(folder):
    winter, autumn, shipped = (drawn(name)[0] for name in (*BOTH, "night-cat"))
    assert winter.model("fish") != autumn.model("fish") == shipped.model("fish")
    assert autumn.sound("click") != winter.sound("click") == shipped.sound("click")
    assert autumn.model("statue").parts[-3] == "own.base"
    assert winter.style("light")["candle"] == [0, 0, 1] != shipped.style("light")["candle"]
    assert not list(folder.glob("build/themes/*/models/kit*"))
    assert all(drawn(name)[1] for name in (*BOTH, "night-cat"))
    assert assets_command("verify", *BOTH)["ok"]
    assert assets_command("verify")["ok"]


def test_a_solid_prop_casts_a_baked_shadow_but_does_not_smother_its_own_lamp(folder):
    lightmap = np.asarray(Image.open(drawn("winter.toml")[1].file("light_1_1.png")), float)

    def floor(cell, layer):
        texels = round(len(lightmap) / 2 / PANEL_CELLS)
        return lightmap[texel_box(patch(Panel.FLOOR, cell), texels)][..., layer]

    # The moon is in the south-west, and no wall's shadow reaches the middle cell.
    moon = floor((2, 2), Layer.MOON)
    assert moon[1:3, -3:-1].mean() < 0.8 * moon[-2:, 2:6].mean()
    assert floor((1, 3), Layer.CANDLES).mean() > 80


def test_an_edit_rebuilds_nothing_of_another_theme_and_equals_a_clean_build(folder):
    before = tree(folder / "build")
    edit(folder / "winter/theme.toml", "[fish]", "[models.statue]\nsize = 2.6\n[fish]")
    assert not assets_command("verify", *BOTH)["ok"]
    built = build(*BOTH)["built"]
    assert "theme:winter:model:statue" in built
    assert all(":winter:" in name for name in built)
    after = tree(folder / "build")
    assert all("winter" in f or f == "manifest.json" for f in after if after[f] != before.get(f))
    assets_command("build", *BOTH, "--quality=draft", "--cache=empty", "--out=clean")
    assert tree(folder / "clean") == after


def test_a_colour_of_light_or_of_a_lamp_builds_nothing(folder):
    edit(folder / "base/theme.toml", "#0000ff", "#00ff00")
    edit(folder / "winter.toml", "#3a8cff", "#ff00ff")
    assert not assets_command("verify", *BOTH)["ok"]
    assert build(*BOTH)["built"] == []
    assert drawn("autumn.toml")[0].style("light")["candle"] == [0, 1, 0]


def test_a_theme_that_is_not_built_plays_in_its_nearest_built_ancestor(folder):
    write_theme(folder / "spring", 'extends = "winter"')
    write_theme(folder / "may", 'extends = "spring"')
    (folder / "may.toml").write_text(LEVEL % "may")
    assets = drawn("may.toml")[0]
    assert assets.theme.name == "winter"
    assert "may is not built here, so winter" in assets.unbuilt_themes(open_level("may.toml").level)


def test_a_level_that_is_not_named_keeps_its_theme_while_that_fits_its_parent(folder):
    report = build("autumn.toml")
    assert (report["removed"], report["warnings"]) == ([], [])
    assert drawn("winter.toml")[0].theme.name == "winter"

    edit(folder / "base/theme.toml", "[light]", '[fish]\ncolour = "#ff0000"\n[light]')
    [warning] = build("autumn.toml")["warnings"]
    assert "levels/winter was not named, and its theme" in warning
    assert drawn("winter.toml")[0].theme.name == "base"
    assert not (folder / "build/themes/own.winter").exists()
    assert not assets_command("verify")["ok"]


@pytest.mark.parametrize(
    ("style", "keeps_bakes"),
    [
        ('[shrine]\nflame = "#1060ff"', True),
        ("[shrine]\nsize = 1", False),
        ("[bake]\nmoon_bearing = 90", False),
    ],
)
def test_no_level_is_drawn_with_a_bake_of_other_props_or_another_moon(folder, style, keeps_bakes):
    (folder / "style.toml").write_text(style)
    (folder / "plain.toml").write_text('grid = "S*G"\ntheme = "base"')
    report = build("plain.toml", "--style=style.toml")
    # One is in this build, and the other in the game's own, behind it.
    assert [bool(drawn(name)[1]) for name in ("autumn.toml", "night-cat")] == [keeps_bakes] * 2
    assert any("levels/autumn" in each for each in report["warnings"]) is not keeps_bakes
    assert drawn("plain.toml")[1]


def test_the_style_and_the_overrides_lie_over_every_theme(folder):
    (folder / "style.toml").write_text('[light]\ncandle = "#00ff00"')
    write_theme(folder / "overrides", fish=box())
    write_theme(folder / "winter", 'extends = "base"', fish=box((1, 2, 3)))
    plan = plan_build(BOTH, style_file=folder / "style.toml", overrides=folder / "overrides")
    assert plan.themes["own.winter"].look.style.values["light"]["candle"] == [0, 1, 0]
    assert [
        job.override.parent.name for n, job in plan.jobs.items() if n.endswith("model:fish")
    ] == ["overrides"]


def test_two_themes_of_one_name_are_not_built_over_each_other(folder):
    write_theme(folder / "other/winter", statue=box())
    (folder / "second.toml").write_text(LEVEL % "other/winter")
    with pytest.raises(UserError, match="would both be built"):
        plan_build(("winter.toml", "second.toml"))


@pytest.mark.parametrize("middle", ["base", "between"])
def test_a_theme_made_from_an_ancestors_file_lapses_when_that_changes(folder, middle):
    write_theme(folder / "between", 'extends = "base"')
    write_theme(folder / "autumn", f'extends = "{middle}"\n[models.statue]\nturn = 90')
    assert "theme:autumn:model:statue" in build(*BOTH)["built"]
    assert build("winter.toml")["warnings"] == []
    (folder / "base/statue.glb").write_bytes(box((1, 2, 1), (0, 0, 1)))
    [warning] = build("winter.toml")["warnings"]
    assert "levels/autumn was not named, and its theme" in warning


def test_a_level_whose_theme_now_scatters_otherwise_is_reported(folder):
    edit(folder / "base/theme.toml", "scatter = []", 'scatter = [{ prop = "bush", chance = 0 }]')
    (folder / "thaw.toml").write_text('theme = "winter"\ngrid = "SG"')
    warnings = build("thaw.toml")["warnings"]
    assert any("levels/winter was not named, and its theme's kit or props" in w for w in warnings)
    assert drawn("winter.toml")[1] is None


def test_a_plan_does_not_depend_on_how_a_theme_was_reached(folder):
    (folder / "levels").mkdir()
    for name in ("base", "autumn"):
        (folder / f"levels/{name}.toml").write_text(LEVEL % f"../{name}")
    names = ("levels/base.toml", "levels/autumn.toml")
    first, second = (plan_build(order).themes["own.autumn"] for order in (names, names[::-1]))
    assert first.record == second.record
    assert "theme:autumn:model:statue" not in [job.name for job in first.jobs]


def test_the_game_says_when_the_built_theme_is_not_the_levels_folder_as_it_is(folder):
    def said(name):
        return drawn(name)[0].unbuilt_themes(open_level(name).level)

    edit(folder / "base/theme.toml", "[light]", "# A comment\n[light]")
    assert said("winter.toml") == ""
    write_theme(folder / "other/winter", statue=box())
    (folder / "other/level.toml").write_text(LEVEL % "winter")
    assert "another folder of that name" in said("other/level.toml")
    (folder / "base/obelisk.glb").write_bytes(box())
    assert "before an edit" in said("winter.toml")


def test_a_pack_has_only_the_kit_of_a_theme_that_lends_it_walls(folder):
    (folder / "hedge.toml").write_text('grid = "SG\\nHH"\n[legend]\nH = { wall = "winter" }')
    (folder / "winter/wall.glb").write_bytes(box((4, 4, 1)))
    assets_command("pack", "hedge.toml", "--out=a.nightcat", "--quality=draft", "--cache=cache")
    with zipfile.ZipFile("a.nightcat") as pack:
        models = [name for name in pack.namelist() if "models/" in name]
    assert models == ["themes/own.winter/models/kit.wall_1.glb"]
