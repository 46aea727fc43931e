import pytest

from nightcat_maze.theme_folders import find_theme


@pytest.fixture
def theme(tmp_path):
    def holding(*names):
        for name in ("theme.toml", *names):
            (tmp_path / name).touch()
        return find_theme(".", tmp_path)

    return holding


def test_an_fbx_or_an_obj_is_a_prop_a_part_or_a_model(theme):
    found = theme("Old Well.FBX", "wall.obj", "wall.mtl", "cat.fbx", "_draft.obj")
    assert set(found.models) == {"old-well", "wall", "cat"}
    assert (found.props, found.warnings) == (("old-well",), [])


@pytest.mark.parametrize(
    ("names", "used"),
    [
        (["well.blend", "well.fbx", "well.obj"], "well.blend"),
        (["Well.fbx", "well.gltf"], "well.gltf"),
        (["Well.obj", "well.fbx"], "well.fbx"),
    ],
)
def test_of_one_model_in_several_formats_one_is_used_and_the_rest_are_named(theme, names, used):
    found = theme(*names)
    assert [path.name for path in found.models.values()] == [used]
    for name, warning in zip([n for n in names if n != used], found.warnings, strict=True):
        assert f"{name} is not used: {used} is the well." in warning


def test_an_fbx_with_a_kits_name_and_a_folder_do_not_stop_the_theme(theme, tmp_path):
    (tmp_path / "well.obj").mkdir()
    found = theme("kit.fbx")
    assert found.models == {}
    [warning] = found.warnings
    assert "kit.fbx is not used: the game has a kit called kit" in warning


def test_the_line_endings_of_an_obj_do_not_make_another_theme(theme, tmp_path):
    stamps = set()
    for ending in (b"\n", b"\r\n"):
        (tmp_path / "well.obj").write_bytes(b"v 0 0 0" + ending)
        stamps.add(theme().stamp)
    assert len(stamps) == 1
