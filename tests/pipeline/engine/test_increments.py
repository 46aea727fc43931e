"""What is rebuilt after an edit, and the reason given."""

import json
import os
import shutil
from dataclasses import replace

import pytest

from nightcat_blend.job import Input
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.steps import TaskOutput
from support.toy_project import glb, job, reasons, tree

CAT = job("cat", sections=("fur",))
BAKE = job("bake", sections=("moon",), inputs=["cat.txt"], samples=8)
SOUND = job("sound", blender=False)
JOBS = (BAKE, CAT, SOUND)


@pytest.fixture
def built(project):
    assert project.build(*JOBS).built == ["bake", "cat", "sound"]
    project.runner.tasks.clear()
    return project


def edit_unseen(path, old, new):
    """Keep the size and the modification time."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def test_a_second_build_runs_nothing_and_writes_nothing(built):
    stamps = {path: path.stat().st_mtime_ns for path in [built.out, *built.out.rglob("*")]}
    assert built.build(*JOBS).cached == ["bake", "cat", "sound"]
    assert built.runner.tasks == []
    assert {path: path.stat().st_mtime_ns for path in stamps} == stamps


def test_a_style_key_rebuilds_only_its_readers(built):
    built.style["moon"]["height"] = 20.0
    assert reasons(built.build(*JOBS)) == {"bake": ["style moon.height changed from 50.0 to 20.0"]}
    assert built.runner.tasks[0].style.values == {"moon": {"height": 20.0}}


def test_a_changed_output_rebuilds_what_reads_it(built):
    built.style["fur"]["colour"] = [1.0, 0.0, 0.0]
    assert reasons(built.build(*JOBS)) == {
        "cat": ["style fur.colour changed"],
        "bake": ["input cat.txt changed"],
    }


def test_an_output_that_comes_out_the_same_stops_the_rebuild_there(built):
    same = (built.out / "cat.txt").read_bytes()
    built.runner.behaviours["cat"] = lambda task: TaskOutput({"out.txt": same})
    built.style["fur"]["length"] = 2.0
    assert built.build(*JOBS).built == ["cat"]


def test_a_reader_of_shapes_ignores_colour_and_vertex_order(project):
    tree_job = job("tree", "tree.glb", sections=("fur",))
    bake = job("bake", inputs=[Input("tree.glb", shape_only=True)])

    def rebuild(model):
        project.style["fur"]["length"] += 1
        project.runner.behaviours["tree"] = lambda task: TaskOutput({"out.txt": model})
        return project.build(tree_job, bake).built

    rebuild(glb())
    assert rebuild(glb(grey=0.9)) == ["tree"]
    assert rebuild(glb(corners=((0, 1, 0), (0, 0, 0), (1, 0, 0)), indices=(1, 2, 0))) == ["tree"]
    assert rebuild(glb(corners=((0, 0, 0), (2, 0, 0), (0, 1, 0)))) == ["tree", "bake"]
    assert rebuild(glb(nodes=[{"name": "Body", "mesh": 0, "scale": [2, 2, 2]}])) == ["tree", "bake"]


def test_a_source_edit_that_keeps_size_and_time_is_noticed(built):
    edit_unseen(built.root / "toy_jobs/words.py", b"hello", b"howdy")
    assert reasons(built.build(*JOBS))["sound"] == ["source toy_jobs/words.py changed"]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("words.py", b'GREETING = "hello"\n'),
        ("words.py", b'GREETING = "hello"\r\n'),
        ("words.py", b'# Said first.\n\nGREETING = "hello"  # To all.\n\n'),
        ("unused.py", b"NUMBER = 2\n"),
    ],
    ids=["touch", "CRLF", "comments", "not imported"],
)
def test_an_edit_that_cannot_matter_rebuilds_nothing(built, file, text):
    (built.root / "toy_jobs" / file).write_bytes(text)
    assert built.build(*JOBS).built == []


DOCUMENTED = '''"""Module."""
LIMIT = "é"; "Beside it."
"""An attribute,
over two lines."""  # And a comment.


class Greeter:
    """Class."""

    def greet(self):
        """Méthode."""
        return "hello"
'''


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("Module.", "Longer,\n\nwith a # in it.", False),
        ('"""Module."""\n', "", False),
        ("Beside it.", "Près.", False),
        ("attribute,\nover two lines", "attribute", False),
        ('    """Class."""\n', "", False),
        ("Méthode", "Method", False),
        ("class Greeter", '"""A new one."""\nclass Greeter', False),
        ('"é"', '"è"', True),
        ('"hello"', '"howdy"', True),
        ('"""Class."""', 'NAME = """Class."""', True),
        ('"""Module."""', 'f"""{print()}"""', True),
    ],
)
def test_a_docstring_rebuilds_nothing_and_the_code_beside_it_does(project, old, new, matters):
    words = project.root / "toy_jobs/words.py"
    words.write_text(DOCUMENTED, encoding="utf-8")
    project.build(SOUND)
    assert old in DOCUMENTED
    words.write_text(DOCUMENTED.replace(old, new), encoding="utf-8")
    assert project.build(SOUND).built == (["sound"] if matters else [])


@pytest.mark.parametrize("text", ['A = "# one"\n', 'A = """\n# one\n"""\n', 'A = """\n\none"""\n'])
def test_what_looks_like_a_comment_in_a_string_matters(built, text):
    words = built.root / "toy_jobs/words.py"
    words.write_text(text)
    built.build(SOUND)
    words.write_text(text.replace("# one", "# two").replace("\n\n", "\n"))
    assert built.build(SOUND).built == ["sound"]


def test_a_module_that_is_loaded_by_name_or_inside_a_function_counts(project):
    (project.root / "toy_jobs/late.py").write_text("def f():\n    import toy_jobs.unused\n")
    loader = replace(SOUND, loads=("toy_jobs.late",))
    project.build(loader)
    (project.root / "toy_jobs/unused.py").write_text("NUMBER = 2\n")
    assert reasons(project.build(loader)) == {"sound": ["source toy_jobs/unused.py changed"]}


def test_blenders_version_concerns_only_its_own_jobs(built):
    reason = ["Blender changed from 5.2.6 to 4.5.18"]
    assert reasons(built.build(*JOBS, blender="4.5.18")) == {"cat": reason, "bake": reason}


def test_the_device_concerns_only_bakes(built):
    reason = ["device changed from cpu to cuda"]
    assert reasons(built.build(*JOBS, device="cuda")) == {"bake": reason}


def test_force_runs_everything(built):
    assert reasons(built.build(CAT, force=True)) == {"cat": ["--force was given"]}


def test_a_jobs_name_and_place_are_not_in_its_key(built):
    moved = replace(SOUND, name="renamed", outputs={"out.txt": "elsewhere.txt"})
    assert built.build(moved).built == []
    assert set(tree(built.out)) == {"elsewhere.txt", "manifest.json", "manifest-jobs.json"}


def test_an_incremental_build_equals_a_clean_one(built):
    built.build(*JOBS, job("extra:thing"))
    built.style["fur"]["length"] = 3.0
    built.build(*JOBS)
    clean = built.root / "another place"
    built.build(*reversed(JOBS), out=clean, cache=Cache(built.root / "another cache"))
    assert tree(built.out) == tree(clean)
    assert not any(b"my game" in data for data in tree(clean).values())


def test_a_fresh_clone_needs_neither_blender_nor_a_cache(built):
    shutil.rmtree(built.cache.folder)
    before = tree(built.out)
    assert built.build(*JOBS, blender=None).built == []
    assert tree(built.out) == before


def test_without_blender_a_stale_job_says_why_it_is_needed(built):
    built.style["moon"]["height"] = 20.0
    with pytest.raises(UserError, match=r"bake must be built, because style moon.height.*\(bpy\)"):
        built.build(*JOBS, blender=None)


def test_an_edit_and_its_undoing_in_a_fresh_clone_run_one_job(built):
    shutil.rmtree(built.cache.folder)
    before = tree(built.out)
    built.style["moon"]["height"] = 20.0
    assert built.build(*JOBS).built == ["bake"]
    built.style["moon"]["height"] = 50.0
    assert built.build(*JOBS).built == []
    assert tree(built.out) == before


def borrow(project, *jobs, out="mine", **context):
    """Builds into another folder, with the project's own as the shipped build."""
    context = {"cache": Cache(project.root / "empty"), "blender": "4.5.18"} | context
    fallbacks = [Published.open(project.out)]
    return project.build(*jobs, out=project.root / out, fallbacks=fallbacks, **context)


@pytest.mark.parametrize(
    "tools",
    [{"blender": v} for v in (None, "5.2.6", "5.2.1", "4.5.18", "9.0")] + [{"device": "hip"}],
)
def test_another_build_lends_its_files_whatever_is_installed(built, tools):
    assert borrow(built, *JOBS, **tools).built == []
    assert tree(built.root / "mine") == tree(built.out)
    assert not any(step.reasons for step in borrow(built, *JOBS, **tools).steps)


def test_a_folders_own_results_lapse_with_blender_and_borrowed_ones_do_not(built):
    built.style["moon"]["height"] = 20.0
    assert borrow(built, *JOBS).built == ["bake"]
    assert borrow(built, *JOBS, blender=None).built == []
    assert reasons(borrow(built, *JOBS, blender="4.5.19")) == {
        "bake": ["Blender changed from 4.5.18 to 4.5.19"]
    }


def test_the_shipped_build_does_not_lend_to_itself(built):
    assert borrow(built, *JOBS, out=built.out).built == ["bake", "cat"]


def test_what_was_forced_stays_and_the_cache_does_not_change_what_is_borrowed(built):
    assert borrow(built, *JOBS, force=True).built == ["bake", "cat", "sound"]
    forced = tree(built.root / "mine")
    assert borrow(built, *JOBS).built == []
    assert tree(built.root / "mine") == forced != tree(built.out)
    borrow(built, *JOBS, out="second")
    assert tree(built.root / "second") == tree(built.out)


def test_an_edit_and_its_undoing_leave_what_a_clean_build_borrows(built):
    borrow(built, job("cat", text="fox"), BAKE, SOUND)
    assert borrow(built, *JOBS).built == []
    assert tree(built.root / "mine") == tree(built.out)


@pytest.mark.parametrize("container", ["cat.gltf", "cat.glb"])
def test_a_gltf_overrides_texture_is_part_of_its_key(project, container):
    images = [{"uri": "fur%20coat.png"}, {"uri": "data:image/png;base64,AA=="}]
    override, texture = project.root / container, project.root / "fur coat.png"
    as_text = json.dumps({"images": images}).encode()
    override.write_bytes(as_text if container.endswith(".gltf") else glb(images=images))
    texture.write_bytes(b"black")
    project.build(job("cat", override=override))
    edit_unseen(texture, b"black", b"white")
    assert reasons(project.build(job("cat", override=override))) == {
        "cat": ["override fur coat.png changed"]
    }


def test_a_file_that_a_job_reports_reading_is_followed_even_in_a_copy(project):
    art = project.root / "art"
    art.mkdir()
    (art / "cat.blend").write_bytes(b"BLENDER")
    (art / "fur.png").write_bytes(b"black")

    def read_blend(task):
        texture = task.job.override.with_name("fur.png")
        return TaskOutput({"out.txt": texture.read_bytes()}, [f"Packed {texture}."], [texture])

    project.runner.behaviours["cat"] = read_blend
    first = project.build(job("cat", override=art / "cat.blend"))
    assert first.steps[0].result.notes == ("Packed fur.png.",)
    copy = shutil.copytree(art, project.root / "copy")
    cat = job("cat", override=copy / "cat.blend")
    assert project.build(cat).built == []
    edit_unseen(copy / "fur.png", b"black", b"white")
    assert reasons(project.build(cat)) == {"cat": ["linked file fur.png changed"]}
    assert (project.out / "cat.txt").read_bytes() == b"white"


def test_an_override_saved_while_it_is_read_is_not_cached_under_its_old_hash(project):
    override = project.root / "cat.blend"
    override.write_bytes(b"first")

    def save_meanwhile(task):
        override.write_bytes(b"second")
        return TaskOutput({"out.txt": b"made from the second"})

    project.runner.behaviours["cat"] = save_meanwhile
    with pytest.raises(UserError, match="changed while it was read"):
        project.build(job("cat", override=override))
    override.write_bytes(b"first")
    project.runner.behaviours.clear()
    assert project.build(job("cat", override=override)).built == ["cat"]


def test_only_builds_what_the_matches_need_and_leaves_the_rest(built):
    built.style["fur"]["length"] = 2.0
    sound = (built.out / "sound.txt").read_bytes()
    plan = built.plan(BAKE, CAT, job("sound", text="changed"), job("new"))
    plan.select(["ba*"])
    assert built.build(plan=plan).built == ["bake", "cat"]
    assert Published.open(built.out).read("sound.txt") == sound
    with pytest.raises(UserError, match=r"No job matches 'kat'\. The nearest are cat"):
        plan.select(["kat"])


def test_a_level_that_only_rebuilt_in_part_is_not_offered_to_the_game(project):
    project.build(job("level:a:1"), job("level:a:2"))
    plan = project.plan(job("level:a:1", text="moved"), job("level:a:2", text="moved"))
    plan.select(["level:a:1"])
    project.build(plan=plan)
    assert Published.open(project.out).manifest.levels["a"].fingerprint is None


def test_an_input_that_nothing_makes_is_an_error(project):
    with pytest.raises(UserError, match=r"bake: no job makes its input cat\.txt"):
        project.build(BAKE)
