"""Recorded runs: making them, their files, checking them and playing them back."""
