"""Modelling tools that the generators share."""

import bpy  # noqa: F401  (`mathutils` and `bmesh` exist only once this is imported.)
