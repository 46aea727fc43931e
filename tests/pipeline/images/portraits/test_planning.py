import io

import pytest
from msgspec import structs
from PIL import Image

from nightcat.session.build import shipped_build
from nightcat_blend.job import Work
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.section import Style
from nightcat_maze.theme_folders import find_theme
from nightcat_pipeline.engine.plan import plan_jobs
from nightcat_pipeline.images import render
from nightcat_pipeline.images.catalogue import image_jobs
from nightcat_pipeline.images.portraits import job as portrait_job
from nightcat_pipeline.images.portraits.planning import DRAWINGS, look_of
from support.art_themes import root_theme, theme_in
from support.figures import Boxes

CATS = ["image:cat_icon", "image:cat_badge", "image:emblem_caught"]


def portraits(theme, *folders):
    return {job.name: job for job in image_jobs(theme, folders) if job.inputs}


def test_the_shipped_models_keep_their_drawings():
    assert {model: look_of(model, load_style()) for model in DRAWINGS} == {
        model: look for model, (look, _) in DRAWINGS.items()
    }
    assert not [j for j in plan_jobs(load_style(), {}, None).jobs.values() if "portr" in j.module]


@pytest.mark.parametrize(
    ("text", "files", "expected"),
    [
        ("", ["cat.glb"], CATS),
        ('[cat]\nfur = "#e07a20"', [], CATS),
        ("[cat]\nsize = 3\nstride = 2\n[models.cat]\nturn = 90", [], []),
        ("", ["cat.glb", "cat_badge.png"], ["image:cat_icon", "image:emblem_caught"]),
        ("", ["statue.glb", "tree.glb"], []),
    ],
)
def test_only_a_model_that_looks_different_gets_portraits(tmp_path, text, files, expected):
    assert list(portraits(theme_in(tmp_path, text, *files), tmp_path)) == expected


def test_only_a_generated_models_turn_is_undone(tmp_path):
    text = '[cat]\nfur = "#e07a20"\n[models.cat]\nturn = 90'
    for files, turn in [([], 90), (["cat.glb"], 0)]:
        [subject] = portraits(theme_in(tmp_path, text, *files))["image:cat_icon"].spec.subjects
        assert subject.turn == turn


def test_a_themes_portraits_are_made_from_its_own_model(tmp_path):
    theme_in(tmp_path / "winter", "", "cat.glb")
    plan = plan_jobs(load_style(), {}, None, themes=[find_theme("./winter", tmp_path)])
    job = plan.jobs["theme:winter:image:cat_badge"]
    assert [given.place for given in job.inputs] == ["themes/own.winter/models/cat.glb"]
    assert not plan.jobs["image:cat_badge"].inputs


def test_the_table_lists_every_image_but_a_logo_that_draws_a_model():
    class Asked(dict):
        def get(self, model):
            shown.setdefault(model, set()).add(name)

    shown = {}
    for job in image_jobs(root_theme(), []):
        if not (name := job.spec.name).startswith("logo"):
            render.drawn(structs.replace(job.spec, pixels=(24, 24)), Asked(unused=None))
    assert shown == {model: set(images.split()) for model, (_, images) in DRAWINGS.items()}


def test_a_portrait_stands_in_the_same_badge_and_is_the_same_each_time(tmp_path):
    (tmp_path / "cat.glb").write_bytes(Boxes().box((0, 0, 0), (1, 1, 1), (0, 1, 0)).to_bytes())
    job = portraits(root_theme(tmp_path))["image:cat_badge"]
    made = set()
    for _ in range(2):
        inputs = {"models/cat.glb": tmp_path / "cat.glb"}
        portrait_job.run(Work(job.spec, Style({}), tmp_path, inputs))
        made.add((tmp_path / render.OUTPUT).read_bytes())
    [data] = made
    badge = Image.open(io.BytesIO(data))
    drawn = Image.open(shipped_build() / "images/cat_badge.png")
    red, green, _, _ = badge.getpixel((96, 96))
    assert green > 2 * red
    assert badge.crop((0, 0, 192, 20)).tobytes() == drawn.crop((0, 0, 192, 20)).tobytes()
