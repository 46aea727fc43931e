"""One family of sounds a module. A recipe takes a `Context` and returns the dry sound."""
