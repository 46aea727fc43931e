"""Which cats matter enough for a marker, and the marker for a beacon that is ready."""

from collections.abc import Sequence
from functools import partial

from nightcat.games.nine_lives.sim.cats import HARMLESS, Cat, CatState, Phase
from nightcat.games.nine_lives.sim.sight import in_gaze
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import art
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Point
from nightcat.ui.hud import Project
from nightcat.ui.hud.heist import GATE_ARROW, HeistMarkers
from nightcat.ui.hud.markers import Marker
from nightcat.ui.widgets.action_buttons import buttons_rect
from nightcat_maze.space import CELL_SIZE

AFTER_YOU = frozenset({CatState.SUSPICIOUS, CatState.HUNTING, CatState.AMBUSHING})
WARNING = 2 * CELL_SIZE
"""A cat in a clear line is marked from this far beyond its sight."""
ROUND_A_CORNER = 4 * CELL_SIZE
"""One behind a wall is marked from this near, if it faces this way."""
WATCHFUL_SIZE = 0.72


def marker_size(game: NineLivesSnapshot, cat: Cat, gap: float) -> float:
    if cat.state in AFTER_YOU:
        return 1.0
    reach = game.sight_of(cat, visible=True) + WARNING
    if gap > reach or cat.state in HARMLESS or cat.state is CatState.SLEEPING:
        return 0.0
    x, z = game.player.x, game.player.z
    coming = gap < ROUND_A_CORNER and in_gaze(
        cat.facing_x, cat.facing_z, x - cat.x, z - cat.z, game.rules.gaze_spread
    )
    return WATCHFUL_SIZE if coming or game.sight.clear(cat, x, z, reach) else 0.0


class Markers(HeistMarkers):
    def __init__(self, canvas: Canvas, game: NineLivesSnapshot, project: Project) -> None:
        self._night = game
        super().__init__(canvas, game, project, partial(marker_size, game))

    def draw(self) -> None:
        super().draw()
        self.beacon = Marker(self, art.BEACON, GATE_ARROW)
        self._goals.append(self.beacon)
        self._controls.append(buttons_rect(self.canvas))

    def goals(self) -> Sequence[Point | None]:
        return [*super().goals(), self._ready_beacon()]

    def _ready_beacon(self) -> Point | None:
        """The nearest: to the Night Cat while it sleeps, as it will not come, and then to you."""
        game = self._night
        if not game.night_cat or game.phase in (None, Phase.BEATEN) or game.fish_wanted:
            return None
        near = game.night_cat if game.night_cat.state is CatState.SLEEPING else game.player
        unlit = ((beacon.x, beacon.z) for beacon in game.beacons if not beacon.lit)
        return min(unlit, key=lambda place: near.distance_to(*place))
