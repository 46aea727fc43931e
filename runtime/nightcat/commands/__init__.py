"""The commands of `nightcat`, and what they share."""
