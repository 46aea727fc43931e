"""Draws a level from its bake or, when it has none, from the kit alone."""
