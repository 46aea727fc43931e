"""The models that move through the maze."""
