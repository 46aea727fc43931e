"""One family of instruments a module. Each plays a note at a frequency, peaking near 1."""
