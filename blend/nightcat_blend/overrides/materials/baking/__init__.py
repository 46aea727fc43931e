"""Bakes what Cycles sees of a material that is not plain: its colour, alpha and glow."""
