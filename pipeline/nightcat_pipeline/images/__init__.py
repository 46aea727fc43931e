"""The interface's icons and logos, drawn with Pillow."""
