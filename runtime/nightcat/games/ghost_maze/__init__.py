"""Ghost Maze."""
