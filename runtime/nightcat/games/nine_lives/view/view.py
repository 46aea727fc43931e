"""Shows a night of Nine Lives."""

from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.character import between
from nightcat.scene.figures.hero import Hero
from nightcat.scene.hunt.cat import Cat
from nightcat.scene.vectors import add
from nightcat.scene.world import World
from nightcat.ui.hunt_scenes.view import HuntView


class NineLivesView(HuntView[NineLivesSnapshot]):
    def __init__(self, context: RenderContext, game: NineLivesSnapshot) -> None:
        world = World(context, game.setup.level)
        super().__init__(world, game, Hero(world))
        self.cats = [Cat(world) for _ in game.cats]
        self.restart(game)

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        game = self._game
        x, z = between(game.player, blend)
        self._frame(x, z, dt, PLAY_SHOT, title=title)
        self._update_ghost(blend, dt, (), ())
        for cat, body in zip(self.cats, game.cats, strict=True):
            if title and cat is self.cats[0]:
                cat.stand(*add((x, z, 0), self._title.perch), dt)
            else:
                cat.follow(body, blend, dt)
        self._update_prizes(x, z, dt)
