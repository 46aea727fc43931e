"""Writes a level as one glTF scene that needs no lamp and no shader of ours.

The game arranges the scene and its shaders give each vertex a colour. Every material is unlit.
"""
