"""Maze Escape."""
