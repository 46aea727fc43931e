"""Night Cat Maze."""
