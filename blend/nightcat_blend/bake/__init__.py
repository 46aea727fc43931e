"""Bakes the light of one chunk of a level with Cycles."""
