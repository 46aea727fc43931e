"""Packs: levels in one zip file, with their light and the art that the game lacks."""
