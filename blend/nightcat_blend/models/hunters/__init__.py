"""The four cats of Nine Lives: the black cat in other shapes and coats, with more clips."""
