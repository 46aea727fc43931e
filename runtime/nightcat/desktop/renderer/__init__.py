"""Draws a scene with Panda3D."""
