"""The picture of Night Cat Maze."""
