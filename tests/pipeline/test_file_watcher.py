import shutil

import pytest

from nightcat_pipeline.file_watcher import FileWatcher

pytestmark = pytest.mark.slow

PATIENCE = 4
"""How many times the watcher may come up idle before a change counts as unnoticed."""


class UnnoticedError(Exception):
    pass


def follow(saves, *folders):
    """A function that waits for the next save, having waited for the watcher to start."""
    idle_calls = []

    def idle():
        idle_calls.append(None)
        if len(idle_calls) > PATIENCE:
            raise UnnoticedError

    def next_save():
        idle_calls.clear()
        next(stream)

    saves.set_folders(folders)
    stream = saves.follow(idle)
    next_save()
    return next_save


def test_a_save_by_replacement_counts_and_a_touch_or_a_backup_does_not(tmp_path):
    level, art = tmp_path / "level.toml", tmp_path / "art"
    level.write_text("one")
    art.mkdir()
    next_save = follow(FileWatcher([level]), art)
    (tmp_path / "level.tmp").write_text("two")
    (tmp_path / "level.tmp").replace(level)
    next_save()
    level.touch()
    (art / "cat.blend1").write_text("backup")
    with pytest.raises(UnnoticedError):
        next_save()


def test_a_folder_that_comes_later_or_is_replaced_and_a_linked_file_are_followed(tmp_path):
    texture, elsewhere = tmp_path / "art/textures/fur.png", tmp_path / "library/eye.png"
    saves = FileWatcher([])
    next_save = follow(saves, tmp_path / "art")
    for content in ("first", "second"):
        shutil.rmtree(tmp_path / "art", ignore_errors=True)
        texture.parent.mkdir(parents=True)
        texture.write_text(content)
        next_save()
        texture.write_text("painted")
        next_save()
    elsewhere.parent.mkdir()
    elsewhere.write_text("green")
    saves.include([elsewhere])
    elsewhere.write_text("red")
    next_save()


def test_new_folders_replace_the_old_and_what_a_build_writes_in_one_is_not_news(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    for folder in (old, new / "out", new / ".git"):
        folder.mkdir(parents=True)
    (new / "wall.glb").write_text("one")
    saves = FileWatcher([], ignored=[new / "out"])
    next_save = follow(saves, old)
    saves.set_folders([new])
    (new / "wall.glb").write_text("two")
    next_save()
    for folder in (old, new / "out", new / ".git"):
        (folder / "file").write_text("written")
    with pytest.raises(UnnoticedError):
        next_save()
