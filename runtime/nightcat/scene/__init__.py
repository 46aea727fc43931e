"""What can be shown and heard, as plain data for a back end to draw and play."""
