"""What moves in the air: specks such as snow, and the gaps that figures leave in the mist."""

from math import dist

from nightcat.scene.backend import Model, Scene, Sprites, Vector
from nightcat.scene.context import RenderContext
from nightcat.scene.sprites import Shape, Sprite, shown, sprite_table
from nightcat.scene.vectors import ease, mix
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

WEATHER_SIDE = 33.0
"""Of the square that the specks fill. One that leaves it comes back on the other side."""
MOST_SPECKS = 1500
WAKES = 4
"""As `soften.frag` has them."""
CLOSING_RATE = 1.3
LONGEST_WAKE = 8.0
NO_WAKE = (-1000.0, 0.0, -1000.0, 0.0)


class Weather:
    def __init__(self, context: RenderContext, scene: Scene, side: float | None = None) -> None:
        self._settings, side = context.settings, side or WEATHER_SIDE
        style, rng = context.assets.style("weather"), Rng("weather")
        count = min(round(style["density"] * (side / CELL_SIZE) ** 2), MOST_SPECKS)
        specks = []
        for _ in range(count):
            x, y = (rng.between(-side, side) / 2 for _ in range(2))
            # The larger are the faster, as if they were nearer.
            bulk = rng.between(0.6, 1.3)
            specks.append(
                Sprite(
                    shown(style["colour"]),
                    style["size"] * bulk,
                    (x, y, style["height"]),
                    Shape.SPECK,
                    flicker=style["glow"],
                    life=side,
                    phase=rng.fraction(),
                    flight=(style["wind"] * bulk, 0, -style["fall"] * bulk),
                    wander=style["wander"],
                )
            )
        self._sprites = Sprites(sprite_table(specks))
        scene.sprites += [self._sprites] if specks else []

    def update(self, centre: Vector) -> None:
        self._sprites.position = centre
        self._sprites.visible = not self._settings.reduced_motion


class Wakes:
    """Tells the mist where the nearest characters are, and where they have just been."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._tails: dict[Model, Vector] = {}
        self.update(0, (0, 0, 0))

    def update(self, dt: float, centre: Vector) -> None:
        movers = [model for model in self._scene.models if model.clips and model.visible]
        movers.sort(key=lambda model: dist(model.position, centre))
        closing, tails = ease(CLOSING_RATE, dt), {}
        for model in movers[:WAKES]:
            tail = mix(self._tails.get(model, model.position), model.position, closing)
            # One that has jumped has walked through nothing.
            tails[model] = tail if dist(tail, model.position) < LONGEST_WAKE else model.position
        self._tails = tails
        wakes = [(*model.position[:2], *tail[:2]) for model, tail in tails.items()]
        for number, wake in enumerate([*wakes, *[NO_WAKE] * WAKES][:WAKES]):
            self._scene.uniforms[f"wake_{number}"] = wake
