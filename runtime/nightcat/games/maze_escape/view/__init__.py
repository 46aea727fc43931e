"""Maze Escape's scene."""
