"""`build`, `verify`, `prune` and `doctor` with the real planners, and stand-ins for the art."""

import contextlib
import io
import json
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from PIL import Image

from nightcat.cli.running import run_cli
from nightcat_maze import theme_folders
from nightcat_maze.catalogue import MODELS
from nightcat_maze.errors import UserError
from nightcat_pipeline import model_jobs
from nightcat_pipeline.cli import cli
from nightcat_pipeline.commands import build as build_command
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.content import digest
from nightcat_pipeline.engine.steps import TaskOutput
from nightcat_pipeline.watching import Watch, Watched
from released.programs import FIXTURES
from support.toy_project import FakeRunner, glb, tree

pytestmark = pytest.mark.slow

LEVEL = 'grid = """\n#####\n#S.F#\n#.#.#\n#..G#\n#####\n"""\n'
BUILD = ("build", "tiny.toml", "--out", "out", "--quality", "draft")
VERIFY = ("verify", "--out", "out")


def stand_in(place, task):
    file = io.BytesIO()
    if place.endswith(".png"):
        Image.new("RGB", (4, 4), "white").save(file, "PNG")
    elif place.endswith(".flac"):
        soundfile.write(file, np.zeros(64), 8000, format="FLAC")
    else:
        model = MODELS.get(Path(place).stem)
        channels = [{"target": {"node": 1, "path": "rotation"}}]
        parts = [{"name": name} for name in (model.parts if model else ())]
        return glb(
            nodes=[{"name": "Body", "mesh": 0}, {"name": "Bone"}, *parts],
            attributes={"TEXCOORD_1": 0},
            skins=[{"joints": [1]}],
            animations=[{"name": c, "channels": channels} for c in (model.clips if model else ())],
            extras=task.style.values,
        )
    return file.getvalue()


class StandIns(FakeRunner):
    @staticmethod
    def echo(task):
        return TaskOutput({name: stand_in(place, task) for name, place in task.job.outputs.items()})


def run(*arguments):
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), pytest.raises(SystemExit) as stop:
        run_cli(cli, [*arguments, "--json"])
    report = json.loads(printed.getvalue())
    assert stop.value.code == (0 if report["ok"] else 1)
    return report


def messages(report, kind="errors"):
    return "\n".join(entry["message"] for entry in report[kind])


def set_up(folder, patch):
    patch.chdir(folder)
    patch.setenv("NIGHTCAT_CACHE", str(folder / "cache"))
    patch.setattr(build_command, "Workers", lambda *_: contextlib.nullcontext(StandIns()))
    patch.setattr(blender, "installed_version", lambda: "5.2.6")
    patch.setattr("nightcat_pipeline.engine.build.shipped_build", lambda: folder / "no build")


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    (folder / "tiny.toml").write_text(LEVEL)
    with pytest.MonkeyPatch.context() as patch:
        set_up(folder, patch)
        report = run(*BUILD)
    assert {"model:cat", "sound:hit", "image:heart", "level:tiny:scene"} <= set(report["built"])
    return folder


@pytest.fixture(autouse=True)
def here(first_build, tmp_path, monkeypatch):
    folder = shutil.copytree(first_build, tmp_path / "project")
    set_up(folder, monkeypatch)
    return folder


@pytest.fixture
def edit_shipped_style(here, monkeypatch):
    themes = shutil.copytree(theme_folders._shipped_folder(), here / "shipped")
    monkeypatch.setattr(theme_folders, "_shipped_folder", lambda: themes)
    path = themes / "graveyard/theme.toml"

    def edit(key, value):
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace(f"\n{key} =", f"\n{key} = {value} #", 1), encoding="utf-8")

    return edit


def test_a_rule_a_comment_or_a_name_changes_no_byte(here):
    before = tree(here / "out")
    (here / "tiny.toml").write_text(f'# Mine.\nname = "Mine"\n{LEVEL}[rules]\nplayer_speed = 7.0\n')
    assert run(*BUILD)["built"] == []
    assert tree(here / "out") == before
    assert run(*VERIFY, "tiny.toml")["ok"]


def test_the_cats_colour_and_a_trees_bake_nothing(here):
    (here / "mine.toml").write_text('[cat]\nfur = "#ff8000"\n[tree]\nbark = "#ff8000"\n')
    report = run(*BUILD, "--style", "mine.toml")
    portraits = ["image:cat_icon", "image:cat_badge", "image:emblem_caught"]
    models = ["model:cat", "model:tree_1", "model:tree_2", "model:tree_3"]
    assert report["built"] == [*models, *portraits]
    assert report["reasons"]["model:cat"] == ["style cat.fur changed"]


def test_verify_says_what_is_stale_and_why_and_a_build_cures_it(edit_shipped_style):
    edit_shipped_style("moon_elevation", 77)
    edit_shipped_style("fog", '"#123456"')
    errors = messages(run(*VERIFY))
    assert "more are stale: style bake.moon_elevation changed from" in errors
    assert "manifest.json is stale: style air.fog changed" in errors
    assert all(":light:" in name for name in run(*BUILD)["built"])
    assert run(*VERIFY)["ok"]


def test_verify_checks_a_users_level_against_its_file_only_when_it_is_named(here):
    (here / "tiny.toml").write_text(LEVEL.replace("#.#.#", "#...#"))
    assert "Name it to check that file" in messages(run(*VERIFY), "warnings")
    assert "levels/tiny is stale: its scenery changed" in messages(run(*VERIFY, "tiny.toml"))


def test_a_blank_bake_is_refused_by_build_and_found_by_verify(monkeypatch):
    monkeypatch.setattr(Image, "new", lambda mode, size, _, new=Image.new: new(mode, size))
    # Chunks are baked side by side, so any of them may be the first to fail.
    error = run(*BUILD, "--quality=final")["error"]
    assert re.search(r"light_\d_\d\.png is blank in its moon layer", error)
    with monkeypatch.context() as unchecked:
        unchecked.setattr("nightcat_pipeline.engine.schedule.blank_layers", lambda *_: [])
        assert run(*BUILD, "--quality=final")["ok"]
    assert "light_0_0.png is blank in its moon layer" in messages(run(*VERIFY))


def test_verify_notices_damage(here):
    (here / "out/models/tree_1.glb").write_bytes(b"scribble")
    (here / "out/sounds/hit.flac").unlink()
    assert messages(run(*VERIFY)).splitlines() == [
        "models/tree_1.glb is not the file that was built.",
        "sounds/hit.flac is missing.",
    ]
    assert "Cannot read" in run("verify", "--out", "nowhere")["error"]


@pytest.mark.parametrize(("version", "ok"), [("4.5.18", True), ("5.3.0", False)])
def test_verify_takes_either_supported_line_and_needs_no_blender(monkeypatch, version, ok):
    monkeypatch.setattr(blender, "installed_version", lambda: version)
    with monkeypatch.context() as unchecked:
        unchecked.setattr(blender, "is_supported", lambda _: True)
        assert "model:cat" in run(*BUILD)["built"]
    assert run(*BUILD)["ok"] == ok
    monkeypatch.setattr(blender, "installed_version", lambda: None)
    assert run(*VERIFY)["ok"] == ok


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"mode":"night-cat"', '"mode":[]'),
        ('"#S.F#"', '"#S"'),
        ('"level":"tiny"', '"level":3'),
        ('"quality":"draft"', '"quality":"final"'),
        ('"style_changes": {}', '"style_changes": {"cat": {"tail": 1}}'),
        ('"style_changes": {}', '"style_changes": {"bake": {"bounce": "high"}}'),
    ],
)
def test_verify_names_a_manifest_with_a_wrong_value(here, old, new):
    path, part = here / "out/manifest.json", here / "out/levels/tiny/part.json"
    listed = digest(part.read_bytes())
    if old in part.read_text():
        part.write_text(part.read_text().replace(old, new), newline="")
        old, new = listed, digest(part.read_bytes())
    path.write_text(path.read_text().replace(old, new))
    assert "manifest.json is damaged" in run(*VERIFY)["error"]


def test_verify_names_a_missing_part(here):
    shutil.rmtree(here / "out/levels/tiny")
    assert messages(run(*VERIFY)) == "levels/tiny/part.json is missing."


def test_verify_accepts_the_builds_own_options_unless_strict(here):
    (here / "mine.toml").write_text("[cat]\nsize = 2.125\n")
    run(*BUILD, "--style", "mine.toml")
    assert run(*VERIFY)["ok"]
    strict = messages(run(*VERIFY, "tiny.toml", "--strict"))
    assert "model:cat is stale: style cat.size changed from 2.125" in strict
    assert "baked at draft quality, not standard" in strict
    assert run(*VERIFY, "tiny.toml", "--strict", "--style=mine.toml", "--quality=draft")["ok"]
    (here / "mine.toml").write_text("[cat]\nsize = 2.25\n")
    assert not run(*VERIFY, "--style", "mine.toml")["ok"]


def test_strictly_a_build_holds_the_shipped_levels_and_no_others():
    errors = messages(run(*VERIFY, "--strict"))
    assert "levels/night-cat has not been built" in errors
    assert "levels/tiny is not a shipped level" in errors


def test_verify_checks_a_users_overrides_when_given_their_folder(here):
    (here / "art").mkdir()
    (here / "art/fish.glb").write_bytes(glb())
    assert run(*BUILD, "--overrides", "art")["built"] == ["model:fish", "image:fish_icon"]
    assert run(*VERIFY, "--overrides", "art")["ok"]
    (here / "art/fish.glb").write_bytes(glb(grey=0.1))
    assert run(*VERIFY)["ok"]
    assert "override fish.glb changed" in messages(run(*VERIFY, "--overrides", "art"))


def test_an_image_is_overridden_verified_and_given_back(here):
    (here / "art").mkdir()
    (here / "art/heart.png").write_bytes(b"first")
    assert run(*BUILD, "--overrides", "art")["built"] == ["image:heart"]
    (here / "art/heart.png").write_bytes(b"second")
    assert "override heart.png changed" in messages(run(*VERIFY, "--overrides", "art"))
    assert run(*BUILD)["built"] == []
    (here / "out/images/heart.png").unlink()
    assert messages(run(*VERIFY)) == "images/heart.png is missing."


def test_only_works_while_another_planner_is_broken(monkeypatch):
    monkeypatch.setattr(model_jobs, "model_jobs", lambda overrides: 1 / 0)
    report = run(*BUILD, "--only", "sound:hit", "--only", "sound:cl*", "--force")
    assert report["built"] == ["sound:hit", "sound:click"]
    assert "Left out the models" in report["warnings"][0]


def test_an_empty_folder_borrows_from_the_shipped_build(here, monkeypatch):
    monkeypatch.setattr("nightcat_pipeline.engine.build.shipped_build", lambda: here / "out")
    (here / "mine.toml").write_text(f"seed = 2\n{LEVEL}")
    report = run("build", "mine.toml", "--cache", "empty")
    assert report["built"]
    assert all(name.startswith("level:mine:") for name in report["built"])
    assert (here / "build/models/cat.glb").exists()
    monkeypatch.setattr(blender, "installed_version", lambda: "4.5.18")
    first = ("build", "tiny.toml", "--quality=draft", "--cache=also empty")
    assert run(*first, "--out=scratch")["built"] == []
    assert tree(here / "scratch") == tree(here / "out")
    cat = (*first, "--only=model:cat")
    assert run(*cat, "--out=named")["built"] == []
    (here / "same.toml").write_text("format = 1\n")
    assert run(*first, "--only=model:*", "--style=same.toml", "--out=styled")["built"] == []
    assert run(*cat, "--style=same.toml", "--out=tried")["built"] == []
    assert run(*cat, "--force", "--out=forced")["built"] == ["model:cat"]


def test_a_users_theme_and_its_level_outlast_a_conflict(here):
    (here / "ice").mkdir()
    (here / "ice/theme.toml").write_text('[cat]\nfur = "#ffffff"\n')
    (here / "cold.toml").write_text(f'theme = "ice"\n{LEVEL}')
    assert "theme:ice:model:cat" in run("build", "cold.toml", *BUILD[2:])["built"]
    before = tree(here / "out")
    assert "themes/own.ice/models/cat.glb" in before
    (here / "out/manifest.json").write_bytes(b"<<<<<<< HEAD\n" + before["manifest.json"])
    report = run(*BUILD, "--cache=empty")
    assert (report["built"], report["warnings"]) == ([], [])
    assert tree(here / "out") == before


def test_a_released_build_is_named_by_verify_and_updated_in_place(here):
    old = shutil.copytree(FIXTURES / "assets", here / "old")
    assert "of an earlier version" in messages(run("verify", "--out=old"))
    assert run(*BUILD, "--out=old")["warnings"] == []
    assert tree(old) == tree(here / "out")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere.toml"], "no such file"),
        (["--style", "nowhere.toml"], "cannot read this style file"),
        (["--only", "model:kat"], "The nearest are model:"),
        (["--overrides", "nowhere"], "There is no folder nowhere"),
        (["tiny.toml", "copy/tiny.toml"], "would both be built into levels/tiny"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(here, arguments, message):
    (here / "copy").mkdir()
    shutil.copy(here / "tiny.toml", here / "copy")
    assert message in run("build", "--out", "new", *arguments)["error"]
    assert not (here / "new").exists()


def test_watch_explains_an_output_folder_that_is_a_file():
    with pytest.raises(UserError, match="--out must name a folder"):
        Watch(Watched("tiny.toml", Path("tiny.toml"), None, None, "draft"), None, False).run()


def test_prune_empties_the_cache_and_the_build_stays_current():
    assert run("prune")["removed"] == 0
    pruned = run("prune", "--days", "0")
    assert (pruned["removed"] > 0, pruned["kept"]) == (True, 0)
    assert run(*BUILD)["built"] == []


def test_a_player_without_the_tools_is_told_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "nightcat_pipeline.commands.prune", raising=False)
    monkeypatch.setitem(sys.modules, "rich.filesize", None)
    assert "pip install 'night-cat-maze[assets]'" in run("prune")["error"]


@pytest.mark.blender
@pytest.mark.gl
@pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's display and sound variables")
def test_doctor_tells_what_works_from_what_does_not(here, monkeypatch):
    monkeypatch.setenv("DISPLAY", "none")  # If it were unset, Panda3D would try :0.
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    report = run("doctor")
    unwell = {check["name"]: check["state"] for check in report["checks"] if check["state"] != "ok"}
    assert (report["ok"], unwell) == (True, {"Window": "warning"})

    (here / "bpy.py").write_text("raise ImportError('libSM.so.6: cannot open shared object file')")
    monkeypatch.setenv("PYTHONPATH", str(here))
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")
    monkeypatch.setitem(blender.LINUX_LIBRARIES, "libabsent.so.1", "libabsent1")
    report = run("doctor", "--cache", "tiny.toml")
    said = {c["name"]: c["message"] for c in report["checks"] if c["state"] != "ok"}
    assert not report["ok"]
    assert "libSM.so.6. On Debian or Ubuntu: sudo apt install" in said["Blender"]
    assert "libabsent.so.1" in said["System libraries"]
    assert "--cache" in said["Cache"]
    assert "plays silently" in said["Sound"]
