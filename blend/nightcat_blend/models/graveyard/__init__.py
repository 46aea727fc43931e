"""The graveyard's own props."""
