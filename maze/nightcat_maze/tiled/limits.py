"""What a Tiled map may hold, beside what any level may. Add to it, and take nothing away."""

from nightcat_maze.limits import LONGEST_SIDE, MOST_BYTES

MOST_MAP_BYTES = 8 * MOST_BYTES
"""Plain XML takes up to 30 bytes a cell. A map's tileset files may have as many again."""
MOST_MAP_CELLS = 32 * LONGEST_SIDE**2
"""In all its layers."""
MOST_MAP_LAYERS = 128
MOST_TILESETS = 128
