"""The settings page, and the page of keys behind it."""
