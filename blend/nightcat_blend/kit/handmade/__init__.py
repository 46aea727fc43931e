"""Makes the pieces of a kit from a theme's own wall, floor, top, corner and ground."""
