"""Ghost Maze's colours and images."""

from nightcat.ui.backend import BoxStyle, Colour, Paint

MIST: Colour = (176, 204, 208, 255)
DAWN: Paint = ((236, 255, 226, 255), (92, 226, 150, 255))
ASH: Paint = ((236, 236, 240, 255), (128, 128, 140, 255))
SLATE = BoxStyle(((16, 18, 22, 236), (8, 9, 12, 242)), 14, (255, 196, 100, 110), 1.5, shadow=12)

FLAME, SPENT_FLAME = "flame", "spent_flame"
BLINKY, INKY = "blinky_icon", "inky_icon"
SIGNPOST, SPIKES, DOOR = "signpost_icon", "spikes_icon", "door_icon"
COVER, ESCAPED, FADED = "cover_ghost_maze", "emblem_got_out", "emblem_faded"
LIT_LOGO, UNLIT_LOGO = "logo_ghost_maze_lit", "logo_ghost_maze_unlit"
