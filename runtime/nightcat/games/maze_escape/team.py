"""The colours of the players who share a screen, for the scene and the interface alike."""

COLOURS = ((255, 200, 56), (72, 196, 255), (255, 124, 132))
"""sRGB, by slot. Each player also has a number and a badge shape, so none is told by colour."""
