"""The program round a game: the window's loop, which run is on show, and how it is set."""
