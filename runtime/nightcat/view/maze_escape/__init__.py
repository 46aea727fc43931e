"""Maze Escape's scene."""

from nightcat.view.maze_escape.view import MazeEscapeView

__all__ = ["MazeEscapeView"]
