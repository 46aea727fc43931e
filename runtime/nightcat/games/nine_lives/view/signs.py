"""The sign over a cat, which tells its state by shape alone, and the mark at its goal."""

from math import cos, sin, tau

from nightcat.games.nine_lives.sim import Cat, CatState
from nightcat.scene.backend import Sprites, Vector
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.vectors import glide
from nightcat.scene.world import World
from nightcat_maze.space import to_z_up

SIZE, BOB = 0.95, 0.08
YELLOW, RED, PALE, PINK = (1.0, 0.86, 0.25), (1.0, 0.3, 0.22), (0.72, 0.82, 1.0), (1.0, 0.62, 0.8)
ORANGE = (1.0, 0.66, 0.3)
STARS = 5
SIGNS = {
    CatState.SUSPICIOUS: [Sprite(YELLOW, 1.2 * SIZE, shape=Shape.QUESTION)],
    CatState.HUNTING: [
        Sprite((0.35, 0.02, 0.02), 2 * SIZE),
        Sprite(RED, 1.3 * SIZE, shape=Shape.EXCLAMATION),
    ],
    CatState.SEARCHING: [Sprite(ORANGE, SIZE, shape=Shape.LENS, wander=BOB)],
    CatState.AMBUSHING: [Sprite(ORANGE, SIZE, shape=Shape.SIGHTS)],
    CatState.RETURNING: [Sprite(PALE, 0.8 * SIZE, shape=Shape.ELLIPSIS, wander=BOB)],
    CatState.PLAYING: [Sprite(PINK, 0.75 * SIZE, shape=Shape.HEART, wander=BOB)],
    CatState.GLOATING: [Sprite(PALE, 0.8 * SIZE, shape=Shape.NOTE, wander=BOB)],
    CatState.SLEEPING: [
        Sprite(PALE, 0.42 * SIZE, (0.0, 0, -0.7), Shape.SNORE, wander=BOB),
        Sprite(PALE, 0.66 * SIZE, (0.75, 0, 0.3), Shape.SNORE, wander=2 * BOB),
    ],
    CatState.DAZZLED: [
        Sprite(YELLOW, 0.5, (cos(tau * n / STARS), sin(tau * n / STARS), -0.7), Shape.STAR)
        for n in range(STARS)
    ],
}
SIGN_RISE = 1.25
"""From the top of the cat."""
POP, POP_RATE = 1.5, 14.0
ORBIT = 150.0
"""Of a dazzled cat's stars, in degrees a second."""
GOAL = Sprite(ORANGE, 1.3, (0, 0, 0.3), Shape.MARK)
HAS_GOAL = (CatState.SEARCHING, CatState.AMBUSHING)
GOAL_OPACITY, GOAL_REACHED = 0.4, 1.5


class Signs:
    def __init__(self, world: World) -> None:
        self._world = world
        self._state: CatState | None = None
        self.sign: Sprites | None = None
        self.goal: Sprites | None = None

    def hide(self) -> None:
        if self._state:
            self._change(None)

    def update(self, cat: Cat, over: Vector, dt: float) -> None:
        """`over` is the top of the cat."""
        if cat.state is not self._state:
            self._change(cat.state)
        if sign := self.sign:
            sign.position = over[0], over[1], over[2] + SIGN_RISE
            sign.scale = glide(sign.scale, 1, POP_RATE, dt)
            if cat.state is CatState.SUSPICIOUS:
                sign.filled = cat.alarm
            elif cat.state is CatState.DAZZLED and not self._is_still():
                sign.heading += ORBIT * dt
        if self.goal:
            self.goal.position = to_z_up(cat.goal_x, cat.goal_z)
            self.goal.visible = cat.distance_to(cat.goal_x, cat.goal_z) > GOAL_REACHED

    def _change(self, state: CatState | None) -> None:
        for old in filter(None, (self.sign, self.goal)):
            self._world.scene.sprites.remove(old)
        self._state, self.sign, self.goal = state, None, None
        if state in SIGNS:
            self.sign = self._world.add_sprites(SIGNS[state], fogged=False, through_walls=True)
            self.sign.scale = 1 if self._is_still() else POP
        if state in HAS_GOAL:
            self.goal = self._world.add_sprites([GOAL], fogged=False)
            self.goal.opacity = GOAL_OPACITY

    def _is_still(self) -> bool:
        return self._world.atmosphere.settings.reduced_motion
