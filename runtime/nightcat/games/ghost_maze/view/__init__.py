"""The view of Ghost Maze."""
