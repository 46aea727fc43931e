"""Bot runs of one level, and a map of what they found."""
