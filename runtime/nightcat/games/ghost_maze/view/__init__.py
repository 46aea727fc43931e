"""The view of Ghost Maze."""

from nightcat.games.ghost_maze.view.view import GhostMazeView

__all__ = ["GhostMazeView"]
