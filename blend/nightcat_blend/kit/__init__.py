"""The wall and floor pieces that every maze is tiled with."""
