"""Checks the tables and the file names of a level's themes, without Blender."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches

from nightcat.cli.options import open_in_mode
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.catalogue import KIT_PARTS, MODELS, family_of
from nightcat_maze.files import LevelFile
from nightcat_maze.problems import LevelError, Problem, printable, quoted
from nightcat_maze.reading.themes import Mention, ThemedLevelError
from nightcat_maze.style_text import StyleError

_NEAR = 0.75
"""How alike two names must be. `cats` is 0.86 like `cat`, and `statue` 0.6 like `gate`."""


def open_with_themes(level: str, mode: str | None) -> LevelFile:
    """As `open_in_mode`. What is wrong in its themes joins the level's errors and warnings."""
    try:
        file = open_in_mode(level, mode)
    except ThemedLevelError as error:
        raise LevelError(error.filename, [*error.problems, *_faults(error.mentions)]) from error
    if faults := list(_faults(file.mentions)):
        raise LevelError(str(file.path), faults)
    return replace(file, warnings=tuple(sorted([*file.warnings, *_misnamed_models(file)])))


def _faults(mentions: Iterable[Mention]) -> Iterator[Problem]:
    for mention in mentions:
        try:
            load_theme(mention.folder, load_style())
        except StyleError as error:
            yield from mention.faults(error)


def _misnamed_models(file: LevelFile) -> Iterator[Problem]:
    """A file called `walls.glb` is a valid new prop, which is seldom what was meant."""
    own = next((each for each in file.mentions if each.name == file.level.theme), None)
    if own is None or own.folder.shipped:
        return
    scenery = load_theme(own.folder, load_style()).scenery
    named = [entry.prop for entry in file.level.legend.values() if entry.prop]
    named += [each.prop for group in scenery.scatter for each in group]
    families = {family_of(name) for name in MODELS}
    # A tree.glb or a tree_4.glb is rightly named, even where nothing plants a tree.
    named += families - MODELS.keys()
    used = {variant for name in named for variant in scenery.variants(name)}
    for name, path in own.folder.models.items():
        # A `statue` is a thing of its own, and no slip for `cat_statue`.
        known = [each for each in (*KIT_PARTS, *families) if name not in each.split("_")]
        near = get_close_matches(name, known, n=1, cutoff=_NEAR)
        if near and name in scenery.props and name not in used:
            message = (
                f"{printable(str(own.folder.path / path.name))} is a new prop, {quoted(name)}, "
                f"which this level does not use. To replace the {near[0]}, "
                f"rename it {near[0]}{path.suffix.lower()}."
            )
            yield replace(own.place, message=message)
