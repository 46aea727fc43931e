import io
import os
import sys
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from nightcat.session.build import Build
from nightcat_blend.job import Work
from nightcat_blend.style.section import Style
from nightcat_maze.catalogue import MODELS
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.recipe import RecipeWriter
from nightcat_pipeline.engine.workers import Workers
from nightcat_pipeline.images import catalogue, render
from nightcat_pipeline.images.catalogue import IMAGES, image_jobs
from nightcat_pipeline.overrides import find_overrides
from support.art_themes import root_theme
from support.toy_project import Project, tree

RED = (255, 0, 0, 255)


def jobs_with(overrides):
    return image_jobs(root_theme(), [overrides] if overrides else [])


def job_of(name, overrides=None):
    return next(job for job in jobs_with(overrides) if job.name == f"image:{name}")


def make(job, folder):
    work = Work(job.spec, Style({}), folder, override=job.override)
    render.run(work)
    return Image.open(io.BytesIO((folder / render.OUTPUT).read_bytes())), work.notes


def png(size, mode="RGBA", colour=RED, kind="PNG"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind)
    return file.getvalue()


@pytest.mark.slow
def test_every_image_is_drawn_and_unlike_the_rest(tmp_path):
    seen, total = set(), Counter()
    for job in jobs_with(None):
        image, _ = make(job, tmp_path)
        assert (image.mode, image.size) == ("RGBA", job.spec.pixels)
        clear = np.mean(np.asarray(image)[..., 3] == 0)
        assert clear == 0 if job.spec.name == "map_nine_lives" else 0.01 < clear < 0.95, job.name
        seen.add(image.tobytes())
        total["nine_lives" in job.spec.module] += (tmp_path / render.OUTPUT).stat().st_size
    assert len(seen) == len(IMAGES)
    assert total[False] < 1_600_000
    assert total[True] < 700_000


@pytest.mark.slow
def test_a_build_needs_no_blender_and_gives_the_same_bytes_anywhere(tmp_path):
    projects = [Project(tmp_path / name) for name in ("one", "two")]
    jobs = [job_of("heart"), job_of("badge_2")]
    for project, order in zip(projects, (jobs, jobs[::-1]), strict=True):
        with Workers(project.cache.scratch, 1) as workers:
            assert len(project.build(*order, runner=workers, blender=None).built) == 2
    assert tree(projects[0].out) == tree(projects[1].out)
    path = Build.open(projects[0].out).file("images/heart.png")
    assert path == projects[0].out / "images/heart.png"
    red, green, _, alpha = Image.open(path).getpixel((96, 96))
    assert (red > 2 * green, alpha) == (True, 255)


def test_the_key_covers_what_is_read_and_no_other_games_drawings(tmp_path, monkeypatch):
    writer = RecipeWriter(Style({}))
    before = writer.recipe(job_of("badge_1"), {})
    read = set(before.parts["source"])
    assert {"nightcat/ui/theme.py", "nightcat/games/maze_escape/team.py"} <= read
    assert {f"nightcat_pipeline/images/{n}.py" for n in ("maze_escape", "painter")} <= read
    assert "nightcat_pipeline/images/night_cat.py" not in read
    (tmp_path / "font.ttf").write_bytes(b"another")
    monkeypatch.setattr(catalogue, "FredokaOne", tmp_path / "font.ttf")
    assert writer.recipe(job_of("badge_1"), {}).changes_since(before) == ["its typeface changed"]


def test_a_models_texture_replaces_no_image(tmp_path):
    for name in (*MODELS, "fur", "_heart"):
        (tmp_path / f"{name}.png").touch()
    assert not any(job.override for job in jobs_with(tmp_path))
    assert find_overrides(tmp_path) == {}


def test_an_override_of_the_right_size_is_used_as_it_is(tmp_path):
    (tmp_path / "Heart.PNG").write_bytes(png((192, 192), colour=(9, 8, 7, 6)))
    image, notes = make(job_of("heart", tmp_path), tmp_path)
    assert (image.getcolors(), notes) == ([(192 * 192, (9, 8, 7, 6))], ["Made from Heart.PNG."])


@pytest.mark.parametrize(
    ("mode", "colour", "shown"),
    [("RGB", RED[:3], RED), ("I;16", 100 * 257, (100, 100, 100, 255)), ("P", RED[:3], RED)],
)
def test_an_override_is_fitted_and_keeps_its_shape(tmp_path, mode, colour, shown):
    (tmp_path / "heart.png").write_bytes(png((40, 20), mode, colour))
    image, notes = make(job_of("heart", tmp_path), tmp_path)
    assert (image.size, image.getbbox()) == ((192, 192), (0, 48, 192, 144))
    assert image.getpixel((96, 96)) == shown
    assert notes[1:] == [
        "It has no transparency, so its background shows.",
        "Scaled from 40 × 20 to 192 × 192, with clear margins to keep its shape.",
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole PNG file. Export it"),
        (png((300, 300))[:200], "not a whole PNG file. Export it"),
        (png((8, 8), "RGB", "red", "JPEG"), "not a whole PNG file. Export it"),
        (png((9000, 1)), "over 8192 pixels long. Save a smaller copy"),
    ],
    ids=["empty", "cut short", "a JPEG", "huge"],
)
def test_a_bad_override_is_named_with_its_cause_and_cure(tmp_path, data, cause):
    (tmp_path / "heart.png").write_bytes(data)
    with pytest.raises(UserError, match=f"Cannot use .*heart.png: it is {cause}"):
        make(job_of("heart", tmp_path), tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that others refuse")
def test_two_overrides_of_one_image_are_refused(tmp_path):
    for name in ("heart.png", "Heart.png"):
        (tmp_path / name).touch()
    with pytest.raises(UserError, match="would both replace the heart"):
        jobs_with(tmp_path)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs names that others refuse")
def test_a_folder_whose_name_is_not_utf_8_reaches_the_worker(tmp_path):
    project = Project(tmp_path / os.fsdecode(b"caf\xe9"))
    project.root.mkdir()
    (project.root / "heart.png").write_bytes(png((192, 192)))
    with Workers(project.cache.scratch, 1) as workers:
        project.build(job_of("heart", project.root), runner=workers)
    assert Image.open(project.out / "images/heart.png").getpixel((0, 0)) == RED


def test_the_map_of_the_nights_is_dark_enough_to_draw_on_and_dawns_in_the_east(tmp_path):
    image, _ = make(job_of("map_nine_lives"), tmp_path)
    luma = np.asarray(image.convert("L"))
    assert image.width == 3 * image.height
    assert np.percentile(luma, 95) < 90
    ninths = [part.mean() for part in np.split(luma, 9, axis=1)]
    assert max(ninths) == ninths[-1]
