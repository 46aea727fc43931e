"""One family of sounds a module. A recipe takes a `Studio` and returns the dry sound."""
