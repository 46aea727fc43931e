"""One `nightcat-assets` command a file."""
