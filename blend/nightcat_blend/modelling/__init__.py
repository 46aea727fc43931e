"""Modelling tools that the generators share."""
