"""Recognises a maze that another tool made, which only `import` reads."""

from nightcat_maze.problems import LevelError


def refuse_if_foreign(data: bytes, error: LevelError) -> None:
    """For a file that is no level: one message that names its form, in place of `error`."""
