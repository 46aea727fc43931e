"""Maze Escape's scene."""

from nightcat.games.maze_escape.view.view import MazeEscapeView

__all__ = ["MazeEscapeView"]
