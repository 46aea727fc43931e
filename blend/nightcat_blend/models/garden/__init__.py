"""The garden's own props."""
