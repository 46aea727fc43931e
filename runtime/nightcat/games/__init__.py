"""One module a game, which ties its rules to its view, sound and interface."""
