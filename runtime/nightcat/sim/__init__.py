"""The rules: deterministic, with no window, clock or file."""
