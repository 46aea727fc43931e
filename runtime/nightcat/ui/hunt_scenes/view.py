"""The view that the games of fish, cats and a gate are built on."""

from collections.abc import Iterable, Sequence
from math import hypot, inf
from typing import Generic, Protocol, TypeVar

from nightcat.scene.backend import Vector
from nightcat.scene.camera import Shot
from nightcat.scene.figures.character import between
from nightcat.scene.figures.hero import Hero
from nightcat.scene.hunt.batting import Batting
from nightcat.scene.hunt.cat import Cat
from nightcat.scene.hunt.gate import Gate
from nightcat.scene.hunt.relics import Fish, Relics
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.sprites import spark
from nightcat.scene.vectors import ease, mix
from nightcat.scene.view import GameView
from nightcat.scene.world import World
from nightcat.sim.core import TICKS_PER_SECOND, Body, Event, Outcome, Point, Setup
from nightcat.sim.grid import Grid
from nightcat.ui.hunt_scenes.title import GHOST_GAZE, TitleScene, TitleStage
from nightcat.ui.screens.stage import ending_shot
from nightcat_maze.rng import Rng
from nightcat_maze.space import to_z_up

ENDING_SHOT = Shot(eye=(0, -9.5, 9.5))
FISH_UNCOVERED = 8.0
HIT_NUDGE = 0.55
GATE_NUDGE = 0.3
SHIELD_FADE_SECONDS = 0.4
CAUGHT_LANTERN = 0.25
LANTERN_RATE = 2.5
ASCENT = 3.2
ASCENT_RATE = 3.5


class Hunt(Protocol):
    """What is read of a snapshot here."""

    setup: Setup
    grid: Grid
    tick: int
    outcome: Outcome | None
    player: Body
    gate: Point
    shield_ticks: int

    @property
    def fish(self) -> Sequence[Fish]: ...
    @property
    def cats(self) -> Sequence[Body]: ...
    @property
    def taken(self) -> int: ...
    @property
    def gate_open(self) -> bool: ...


Game = TypeVar("Game", bound=Hunt)


class HuntView(GameView, Generic[Game]):
    """It shows the ghost, the fish and the gate. A game adds its cats, and then calls `restart`."""

    cat_uncovered = 15.0
    """Walls are cut away for a cat this near the ghost."""

    def __init__(self, world: World, game: Game, ghost: Hero, stage: TitleStage) -> None:
        super().__init__(world)
        self.ghost = ghost
        self.relics = Relics(world, game.grid, ())
        self.gate = Gate(world, *game.gate, len(game.fish))
        self._title = TitleScene(world, game.setup.level, stage)
        self._game = game
        self._lantern = 1.0

    def restart(self, game: Game) -> None:
        self._game = game
        self._ascent = 0.0
        self._batting = Batting(game.grid)
        self._aside = 0.0, 0.0
        """How far the ghost is drawn from where the rules have it."""
        self.relics.destroy()
        self.relics = Relics(self.world, game.grid, game.fish)
        self.gate.reset(is_open=game.gate_open)
        self.ghost.reset()
        self._cut_if_far(self.ghost, game.player)

    def _drawn(self, x: float, z: float) -> Point:
        return x + self._aside[0], z + self._aside[1]

    def _frame(self, x: float, z: float, dt: float, usual: Shot, *, title: bool) -> None:
        """Moves the camera, and the world with it."""
        shot = self._title.shot() if title else usual
        if self._game.outcome:
            shot = self._ending_shot(usual, x, z)
        self.world.update(dt, (x, z), shot, self._watched(x, z))
        self._title.update(dt, x, z, shown=title)
        if title:
            self.ghost.face(*GHOST_GAZE)

    def _ending_shot(self, usual: Shot, x: float, z: float) -> Shot:
        others = self._drawn(x, z), self._game.gate
        return ending_shot(self.world, ENDING_SHOT, usual, (x, z), *others)

    def _update_prizes(self, x: float, z: float, dt: float) -> None:
        self.relics.update(x, z, dt)
        self.gate.light_knots(self._game.taken)
        self.gate.update(dt, is_open=self._game.gate_open)

    def _update_ghost(
        self,
        player: Body,
        blend: float,
        dt: float,
        chasers: Iterable[Body],
        passable: Iterable[Body],
    ) -> None:
        """It fears the `chasers`, and floats over any of the `passable` cats in its way."""
        game, ghost = self._game, self.ghost
        danger = min([cat.distance_to(player.x, player.z) for cat in chasers], default=inf)
        ghost.sense(inf if game.outcome == Outcome.WON else danger)
        if game.outcome == Outcome.LOST:
            ghost.face(0, 1)
        resting = "cheer" if game.outcome == Outcome.WON else "idle"
        ghost.pose_as(player, blend, dt, resting=resting)
        passing = [between(cat, blend) for cat in passable]
        place = self._batting.update((ghost.x, ghost.z), ghost.radius, passing, dt)
        ghost.stand_clear(game.grid, place, self._batting.height)
        east, north, _ = ghost.model.ground
        self._aside = east - ghost.x, -north - ghost.z
        if game.outcome == Outcome.WON:
            self._ascend(dt)
        wanted = CAUGHT_LANTERN if game.outcome == Outcome.LOST else 1.0
        self._lantern += (wanted - self._lantern) * ease(LANTERN_RATE, dt)
        ghost.shine(self._lantern)
        left = 0 if game.outcome else game.shield_ticks / TICKS_PER_SECOND
        ghost.show_shield(min(1, left / SHIELD_FADE_SECONDS), dt)

    def _ascend(self, dt: float) -> None:
        self._ascent += (1 - self._ascent) * ease(ASCENT_RATE, dt)
        x, north, height = mix(self.ghost.model.position, self._cheering_place(), self._ascent)
        self.ghost.place(x, -north, height)

    def _cheering_place(self) -> Vector:
        """The ghost floats up through the gate, to cheer above it."""
        return to_z_up(self.gate.x, self.gate.z, ASCENT)

    def _watched(self, x: float, z: float) -> Iterable[Sightline]:
        yield Sightline(*self._drawn(x, z), 2.2)
        for cat in self._game.cats:
            if cat.distance_to(x, z) < self.cat_uncovered:
                yield Sightline(cat.x, cat.z, 1.6)
        for east, south in self._prizes():
            if hypot(east - x, south - z) < FISH_UNCOVERED:
                yield Sightline(east, south, 0)

    def _prizes(self) -> list[Point]:
        """What no wall may hide from a ghost that is near."""
        fish = [(relic.fish.x, relic.fish.z) for relic in self.relics.shown.values()]
        return [*fish, self._game.gate]

    def _show_gate_opening(self) -> None:
        self.gate.open()
        self.world.camera.nudge(GATE_NUDGE)

    def _show_win(self, event: Event) -> None:
        self.ghost.face(0, 1)
        self._scatter_stars(event, (1.0, 0.85, 0.5), count=40, reach=5.0, life=2.0)

    def _show_hit(self, event: Event, cat: Cat) -> None:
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
