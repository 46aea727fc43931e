"""Which screen is up. It is handed a back end, and nothing below reaches back into it."""
