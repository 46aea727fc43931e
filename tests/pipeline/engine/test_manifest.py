"""The manifest's parts, and what they weigh."""

from dataclasses import replace

from msgspec import structs

from nightcat.session.build import Build, shipped_build
from nightcat_pipeline.engine.manifest import Manifest, Published

MOST_FOR_AN_EDIT = 200_000
MOST_FOR_A_LEVEL = 600_000
LEVELS, THEMES = 20, 6
CHUNKS_A_WALL_REACHES = 4


def test_the_shipped_manifest_is_written_as_it_was_read():
    for place, text in Published.open(shipped_build()).manifest.to_files().items():
        assert (shipped_build() / place).read_bytes() == text


def test_an_empty_manifest_is_one_file(tmp_path):
    (tmp_path / "manifest.json").write_bytes(Manifest().to_bytes())
    assert Published.open(tmp_path).manifest == Manifest()
    assert Build.open(tmp_path).parts == {}


def test_a_wall_changes_little_even_in_a_large_build():
    manifest = Published.open(shipped_build()).manifest
    levels, themes = manifest.levels, manifest.themes
    levels |= {f"level-no-{n}": replace(levels["night-cat"]) for n in range(len(levels), LEVELS)}
    for n in range(len(themes), THEMES):
        themes[f"own.theme-{n}"] = structs.replace(themes["crypt"], name=f"theme-{n}")
    texts = manifest.to_files()
    sizes = {path.name: path.stat().st_size for path in shipped_build().glob("levels/night-cat/*")}
    lightmaps = sorted(size for name, size in sizes.items() if name.endswith(".png"))
    changed = [len(texts["manifest.json"]), sizes["part.json"], sizes["level.glb"]]
    assert sum(changed + lightmaps[-CHUNKS_A_WALL_REACHES:]) < MOST_FOR_AN_EDIT
    assert sum(sizes.values()) < MOST_FOR_A_LEVEL
