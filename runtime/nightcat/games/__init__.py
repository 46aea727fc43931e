"""The registry, then a folder for each game. No game imports another."""
