"""The lantern's flame, which leans toward the nearest fish once the player seems lost."""

from math import atan2, degrees

from nightcat.games.nine_lives.sim import NineLivesSnapshot
from nightcat.scene.figures.hero import Hero
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.vectors import ease, glide
from nightcat.sim.core import Point
from nightcat_maze.space import cell_at

ASK_SECONDS = 0.25
TURN_RATE, FADE_RATE = 9.0, 5.0
COLOUR = (1.0, 0.62, 0.2)
TONGUE = [
    Sprite(COLOUR, 0.5 - 0.05 * n, (0, -0.2 * n, 0.012 * n * n), flicker=1) for n in range(1, 8)
]
EMBERS = [
    Sprite((1.6, 1.1, 0.5), 0.2, life=1.2, phase=n / 7, flight=(0, -3.4, 0.6), wander=0.15)
    for n in range(7)
]
CHEVRONS = [
    Sprite((1.0, 0.8, 0.4), 0.85 - 0.1 * n, (0, -2.0 - 0.85 * n, 0.1), Shape.CHEVRON)
    for n in range(3)
]


class Hint:
    def __init__(self, ghost: Hero) -> None:
        self._ghost = ghost
        self.flame = ghost.add_sprites([*TONGUE, *EMBERS], "flame")
        self.arrows = ghost.add_sprites(CHEVRONS, through_walls=True)
        self.reset()

    def reset(self) -> None:
        self._toward: Point | None = None
        self._asked: object = None
        self._wait = self.flame.opacity = self.arrows.opacity = 0.0

    def update(self, game: NineLivesSnapshot, dt: float, *, playing: bool) -> None:
        player, flame, arrows = game.player, self.flame, self.arrows
        self._wait -= dt
        if self._wait <= 0:
            # It floods the maze, and its answer holds until the ghost leaves the cell or is fed.
            asked = cell_at(player.x, player.z), game.fed_tick
            if asked != self._asked or not self._toward:
                self._toward, self._asked, self._wait = game.hint(), asked, ASK_SECONDS
        toward = self._toward if playing else None
        if toward and cell_at(*toward) != cell_at(player.x, player.z):
            wanted = degrees(atan2(toward[0] - player.x, toward[1] - player.z))
            turn = (wanted - flame.heading + 180) % 360 - 180
            flame.heading += turn * (ease(TURN_RATE, dt) if flame.opacity else 1)
        flame.opacity = arrows.opacity = glide(flame.opacity, bool(toward), FADE_RATE, dt)
        if flame.opacity:
            flame.position = arrows.position = self._ghost.model.ground
            arrows.heading = flame.heading
