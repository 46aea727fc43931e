"""One generator a file; each offers `build(style, variant)`."""
