"""Shows a game of Night Cat Maze."""

from collections.abc import Iterable
from math import hypot, inf

from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.games.night_cat.view.batting import Batting
from nightcat.games.night_cat.view.cat import Cat
from nightcat.games.night_cat.view.gate import Gate
from nightcat.games.night_cat.view.relics import Relics
from nightcat.games.night_cat.view.title import CAT_GAZE, GHOST_GAZE, TitleScene
from nightcat.scene.camera import PLAY_SHOT, STEEP_SHOT, Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.character import between
from nightcat.scene.figures.hero import Hero
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.sprites import spark
from nightcat.scene.vectors import add, ease, mix
from nightcat.scene.view import GameView
from nightcat.scene.world import World
from nightcat.sim.core import TICKS_PER_SECOND, Event, Outcome
from nightcat.ui.screens.stage import ending_shot
from nightcat_maze.rng import Rng
from nightcat_maze.space import to_z_up

ENDING_SHOT = Shot(eye=(0, -9.5, 9.5))
CAT_SIGHT = 34.0
"""Farther than this a cat is lost in the fog, and is neither posed nor drawn."""
CAT_UNCOVERED = 15.0
FISH_UNCOVERED = 8.0
HIT_NUDGE = 0.55
GATE_NUDGE = 0.3
SHIELD_FADE_SECONDS = 0.4
CAUGHT_LANTERN = 0.25
LANTERN_RATE = 2.5
ASCENT = 3.2
ASCENT_RATE = 3.5


class NightCatView(GameView):
    def __init__(self, context: RenderContext, game: NightCatSnapshot) -> None:
        super().__init__(World(context, game.setup.level))
        self.ghost = Hero(self.world)
        self.cats = [Cat(self.world) for _ in game.cats]
        self.relics = Relics(self.world, game.grid, ())
        self.gate = Gate(self.world, *game.gate, len(game.fish))
        self._title = TitleScene(self.world, game.setup.level)
        self._game = game
        self._lantern = 1.0
        self.restart(game)

    def restart(self, game: NightCatSnapshot) -> None:
        self._game = game
        self._ascent = 0.0
        self._batting = Batting(game.grid)
        self._aside = 0.0, 0.0
        """How far the ghost is drawn from where the rules have it."""
        self.relics.destroy()
        self.relics = Relics(self.world, game.grid, game.fish)
        self.gate.reset(is_open=game.gate_open)
        for character in (self.ghost, *self.cats):
            character.reset()
        self._cut_if_far(self.ghost, game.player)

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind == EventKind.PICKED_UP:
                self.relics.pop(event.x, event.z)
            elif event.kind == EventKind.HIT:
                self._show_hit(event)
            elif event.kind == EventKind.GATE_OPENED:
                self.gate.open()
                self.world.camera.nudge(GATE_NUDGE)
            elif event.kind == EventKind.GATE_SHUT:
                self.gate.refuse()
            elif event.kind == EventKind.WON:
                self.ghost.face(0, 1)
                self._scatter_stars(event, (1.0, 0.85, 0.5), count=40, reach=5.0, life=2.0)

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        game = self._game
        x, z = between(game.player, blend)
        usual = STEEP_SHOT if self.world.context.settings.steep_camera else PLAY_SHOT
        shot = self._title.shot() if title else usual
        drawn = x + self._aside[0], z + self._aside[1]
        if game.outcome:
            shot = ending_shot(self.world, ENDING_SHOT, usual, (x, z), drawn, game.gate)
        self.world.update(dt, (x, z), shot, self._watched(x, z))
        self._title.update(dt, x, z, shown=title)
        if title:
            self.ghost.face(*GHOST_GAZE)
        self._update_ghost(blend, dt, calm=title)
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
        self.relics.update(x, z, dt)
        self.gate.light_knots(game.taken)
        self.gate.update(dt, is_open=game.gate_open)

    def _update_ghost(self, blend: float, dt: float, *, calm: bool) -> None:
        game, ghost = self._game, self.ghost
        ghost.sense(inf if calm or game.outcome == Outcome.WON else self._danger())
        if game.outcome == Outcome.LOST:
            ghost.face(0, 1)
        resting = "cheer" if game.outcome == Outcome.WON else "idle"
        ghost.follow(game.player, blend, dt, resting=resting)
        passing = [between(cat, blend) for cat in game.cats] if game.shield_ticks else []
        place = self._batting.update((ghost.x, ghost.z), ghost.radius, passing, dt)
        ghost.stand_clear(game.grid, place, self._batting.height)
        east, north, _ = ghost.model.ground
        self._aside = east - ghost.x, -north - ghost.z
        if game.outcome == Outcome.WON:
            self._ascend(dt)
        wanted = CAUGHT_LANTERN if game.outcome == Outcome.LOST else 1.0
        self._lantern += (wanted - self._lantern) * ease(LANTERN_RATE, dt)
        self.ghost.shine(self._lantern)
        left = 0 if game.outcome else game.shield_ticks / TICKS_PER_SECOND
        self.ghost.show_shield(min(1, left / SHIELD_FADE_SECONDS), dt)

    def _danger(self) -> float:
        player = self._game.player
        return min((cat.distance_to(player.x, player.z) for cat in self._game.cats), default=inf)

    def _ascend(self, dt: float) -> None:
        """The ghost floats up through the gate, to cheer above it."""
        self._ascent += (1 - self._ascent) * ease(ASCENT_RATE, dt)
        ghost, gate, share = self.ghost, self.gate, self._ascent
        x, north, height = mix(ghost.model.position, to_z_up(gate.x, gate.z, ASCENT), share)
        ghost.place(x, -north, height)

    def _watched(self, x: float, z: float) -> list[Sightline]:
        lines = [Sightline(x + self._aside[0], z + self._aside[1], 2.2)]
        for cat in self._game.cats:
            if cat.distance_to(x, z) < CAT_UNCOVERED:
                lines.append(Sightline(cat.x, cat.z, 1.6))
        prizes = [(relic.fish.x, relic.fish.z) for relic in self.relics.shown.values()]
        for east, south in (*prizes, self._game.gate):
            if hypot(east - x, south - z) < FISH_UNCOVERED:
                lines.append(Sightline(east, south, 0))
        return lines

    def _show_hit(self, event: Event) -> None:
        cat = self.cats[event.index]
        cat.face(event.x - cat.x, event.z - cat.z)
        cat.play_once("pounce")
        self.ghost.hurt()
        game, ghost = self._game, (event.x, event.z)
        cats = [(each.x, each.z) for each in game.cats]
        self._batting.hit(ghost, self.ghost.radius, cats, last=game.outcome == Outcome.LOST)
        self.world.camera.nudge(HIT_NUDGE)
        self._scatter_stars(event, (1.0, 0.25, 0.3), count=12, reach=2.2, life=0.6)

    def _scatter_stars(
        self, event: Event, colour: tuple[float, ...], *, count: int, reach: float, life: float
    ) -> None:
        rng = Rng(event.kind, self._game.tick)
        stars = [
            spark(
                rng, colour, radius=(0.25, 0.55), life=(0.6 * life, life), reach=reach, lift=reach
            )
            for _ in range(count)
        ]
        self.world.burst(stars, event.x, event.z, 1.0)
