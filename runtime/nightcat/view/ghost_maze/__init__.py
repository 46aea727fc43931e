"""The view of Ghost Maze."""

from nightcat.view.ghost_maze.view import GhostMazeView

__all__ = ["GhostMazeView"]
