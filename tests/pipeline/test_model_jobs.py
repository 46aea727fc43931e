import pytest

from nightcat_maze.catalogue import MODELS
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.sources import Sources
from nightcat_pipeline.model_jobs import model_jobs
from support.art_themes import root_theme, theme_in


def overridden(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    return {job.name: job.override.name for job in model_jobs(root_theme(folder)) if job.override}


def test_each_model_has_one_job_that_reads_only_its_own_section():
    jobs = {job.name: job for job in model_jobs(root_theme())}
    assert list(jobs) == [f"model:{name}" for name in MODELS]
    assert jobs["model:tree_2"].sections == ("tree",)
    assert list(jobs["model:tree_2"].outputs.values()) == ["models/tree_2.glb"]


def test_a_generated_model_depends_on_no_other_generator_and_no_override_code():
    [job] = [job for job in model_jobs(root_theme()) if job.name == "model:fish"]
    modules = Sources().closure((job.module, *job.loads))
    generators = [name.partition(".models.")[2] for name in modules if ".models." in name]
    assert generators == ["props", "props.fish"]
    assert not [name for name in modules if "override" in name]


def test_a_file_replaces_the_model_of_its_name_in_any_case(tmp_path):
    found = overridden(tmp_path, "Cat.BLEND", "tree_2.glb", "fish.gltf")
    assert found == {
        "model:cat": "Cat.BLEND",
        "model:fish": "fish.gltf",
        "model:tree_2": "tree_2.glb",
    }


def test_backups_textures_drafts_and_subfolders_are_passed_over(tmp_path):
    names = ["cat.blend1", "cat.png", "_cat.blend", "._cat.glb", "old/cat.blend", "README.md"]
    assert overridden(tmp_path, *names, "fish.fbx", "fish.glb") == {"model:fish": "fish.glb"}


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["cat.blend", "cat.glb"], "cat.blend and cat.glb would both replace the cat"),
        (["gohst.glb"], "gohst.glb is named after no model. Did you mean ghost.glb"),
        (["cat final (2).blend"], "Did you mean cat.blend"),
        (["tree.glb"], "Did you mean tree_1.glb or tree_2.glb or tree_3.glb"),
        (["zzz\x1b.glb"], "zzz?.glb is named after no model. The models are ghost, cat"),
        (["cat.dae"], "save it as cat.blend"),
    ],
)
def test_a_file_that_would_be_ignored_is_explained(tmp_path, names, message):
    with pytest.raises(UserError) as refusal:
        overridden(tmp_path, *names)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("file", "text", "size", "table"),
    [
        ("cat.glb", "[cat]\nsize = 3", 3, "[cat]"),
        ("cat.glb", "[cat]\nsize = 3\n[models.cat]\nsize = 1", 1, "[models.cat]"),
        ("tree_2.glb", "[models.tree]\nsize = 1", 1, "[models.tree_2] or [models.tree]"),
        ("statue.glb", "", None, "[models.statue]"),
    ],
)
def test_a_files_job_knows_where_its_size_is_from(tmp_path, file, text, size, table):
    [job] = [job for job in model_jobs(theme_in(tmp_path, text, file)) if job.override]
    assert (job.spec.size, job.spec.size_table) == (size, table)


def test_clips_for_a_generated_model_are_refused(tmp_path):
    with pytest.raises(UserError, match=r"\[models.cat\] has clips.*the cat is generated. Remove"):
        model_jobs(theme_in(tmp_path, '[models.cat]\nclips = { walk = "Run" }'))


@pytest.mark.parametrize(("size", "stride"), [(0.5, 0.8), (5, 2.4)])
def test_a_tiny_generated_cat_takes_steps_that_its_legs_can_reach(tmp_path, size, stride):
    theme = theme_in(tmp_path, f"[cat]\nstride = 2.4\n[models.cat]\nsize = {size}")
    [cat] = [job.style.values["cat"] for job in model_jobs(theme) if job.name == "model:cat"]
    assert (cat["size"], cat["stride"]) == (size, stride)


def test_its_run_is_shortened_with_its_walk(tmp_path):
    text = "[stalker]\nstride = 2.4\nrun_stride = 3.6\n[models.stalker]\nsize = 0.5"
    [job] = [job for job in model_jobs(theme_in(tmp_path, text)) if job.name == "model:stalker"]
    assert job.style.values["stalker"]["run_stride"] == pytest.approx(1.2)
