"""Shows a game of Night Cat Maze."""

from collections.abc import Iterable

from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.games.night_cat.view.cat import GlaringCat
from nightcat.scene.camera import PLAY_SHOT, STEEP_SHOT
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.character import between
from nightcat.scene.figures.hero import Hero
from nightcat.scene.vectors import add
from nightcat.scene.world import World
from nightcat.sim.core import Event
from nightcat.ui.hunt_scenes.title import CAT_GAZE, TitleStage
from nightcat.ui.hunt_scenes.view import HuntView

CAT_SIGHT = 34.0
"""Farther than this a cat is lost in the fog, and is neither posed nor drawn."""


class NightCatView(HuntView[NightCatSnapshot]):
    def __init__(self, context: RenderContext, game: NightCatSnapshot) -> None:
        world = World(context, game.setup.level)
        ghost = Hero(world)
        self.cats = [GlaringCat(world) for _ in game.cats]
        super().__init__(world, game, ghost, TitleStage(game.setup.level.start))
        self.restart(game)

    def restart(self, game: NightCatSnapshot) -> None:
        super().restart(game)
        for cat in self.cats:
            cat.reset()

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind == EventKind.PICKED_UP:
                self.relics.pop(event.x, event.z)
            elif event.kind == EventKind.HIT:
                self._show_hit(event, self.cats[event.index])
            elif event.kind == EventKind.GATE_OPENED:
                self._show_gate_opening()
            elif event.kind == EventKind.GATE_SHUT:
                self.gate.refuse()
            elif event.kind == EventKind.WON:
                self._show_win(event)

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        game = self._game
        x, z = between(game.player, blend)
        drawn = self._drawn(x, z)
        usual = STEEP_SHOT if self.world.context.settings.steep_camera else PLAY_SHOT
        self._frame(x, z, dt, usual, title=title)
        chasers, passable = () if title else game.cats, game.cats if game.shield_ticks else ()
        self._update_ghost(game.player, blend, dt, chasers, passable)
        sight = self.world.sight(CAT_SIGHT)
        for cat, body in zip(self.cats, game.cats, strict=True):
            cat.set_visible(cat is self.cats[0] if title else body.distance_to(x, z) < sight)
            if title:
                cat.face(*CAT_GAZE)
                cat.stand(*add((x, z, 0), self._title.perch), dt)
            elif body.distance_to(x, z) < sight:
                if game.outcome:
                    cat.watch(body, *drawn, dt)
                else:
                    cat.follow(body, blend, dt)
        self._update_prizes(x, z, dt)
