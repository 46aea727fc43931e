"""Themes as the planners of art are given them."""

from nightcat_blend.style.reader import load_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.theme_folders import find_theme
from nightcat_pipeline.overrides import find_overrides


def root_theme(overrides=None):
    return load_theme(find_theme("graveyard"), load_style()).with_models(find_overrides(overrides))


def theme_in(folder, text=None, *empty_files):
    """The folder as a theme. With no `text`, it keeps any theme.toml that it has."""
    folder.mkdir(exist_ok=True)
    for name in ("theme.toml", *empty_files):
        (folder / name).touch()
    if text is not None:
        (folder / "theme.toml").write_text(text)
    return load_theme(find_theme(f"./{folder.name}", folder.parent), load_style())
