"""One generator a file, or a folder for a character; each offers `build(style, variant)`."""
