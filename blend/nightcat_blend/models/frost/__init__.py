"""The frost's own props."""
