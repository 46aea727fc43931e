"""Maze Escape's own HUD, setup screen and artwork."""
