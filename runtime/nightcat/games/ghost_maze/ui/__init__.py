"""The interface of Ghost Maze."""
