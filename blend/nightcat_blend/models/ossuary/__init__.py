"""The ossuary's own props."""
