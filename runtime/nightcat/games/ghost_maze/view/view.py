"""Shows a game of Ghost Maze."""

from collections.abc import Iterable
from colorsys import hsv_to_rgb
from math import inf

from nightcat.games.ghost_maze.sim import EventKind, GhostMazeSnapshot
from nightcat.games.ghost_maze.view import shots
from nightcat.games.ghost_maze.view.blinky import BlinkyFigure
from nightcat.games.ghost_maze.view.mood import Mood
from nightcat.games.ghost_maze.view.props import Props
from nightcat.games.ghost_maze.view.title import TitleScene
from nightcat.scene.camera import SHOT_RATE, Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.character import between
from nightcat.scene.figures.hero import Hero
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.sprites import Shape, Sprite, spark
from nightcat.scene.vectors import ease
from nightcat.scene.view import GameView
from nightcat.scene.world import World
from nightcat.sim.core import Event, Outcome
from nightcat.ui.screens.stage import ending_shot
from nightcat_maze.rng import Rng
from nightcat_maze.space import cell_centre

HERO_SCALE, HERO_BRIGHTNESS = 1.4, 1.0
AIR = Sprite((0.12, 0.09, 0.05), 1.0)
"""Lit dust, which shows the pool of light as round even where walls cut it."""
UNLIT_HERO = 0.03
"""How much of the hero still shows in a blackout."""
GLOATS_BELOW = 0.3
"""When the hero has faded to this, Blinky comes to look."""
TITLE_GAZE = (-0.45, 1.0)
NUDGES: dict[str, float] = {
    EventKind.TOUCHED: 0.9,
    EventKind.SPIKED: 0.5,
    EventKind.APPARITION: 0.45,
}
FEATHER = 1.15
"""The lantern's last light is too faint to see, so it reaches this much past the rules' radius."""


class GhostMazeView(GameView):
    def __init__(self, context: RenderContext, game: GhostMazeSnapshot) -> None:
        super().__init__(World(context, game.setup.level))
        self.ghost = Hero(self.world)
        self.ghost.model.scale = HERO_SCALE
        self._flame = self.ghost.model.glow
        self._air = self.world.add_sprites([AIR], through_walls=True)
        self.blinky = BlinkyFigure(self.world)
        self.props = Props(self.world, game)
        self.mood = Mood(context.settings)
        self._title = TitleScene(self.world)
        self._height = 0.0
        """How far the camera has risen from the title's shot, from 0 to 1."""
        self.restart(game)

    def restart(self, game: GhostMazeSnapshot) -> None:
        self._game = game
        self.mood.restart(game)
        self.ghost.reset()
        self.blinky.jump()
        self._cut_if_far(self.ghost, game.player)

    def react(self, events: Iterable[Event]) -> None:
        player = self._game.player
        for event in events:
            if event.kind in NUDGES:
                self.world.camera.nudge(NUDGES[event.kind])
            if event.kind in (EventKind.ARRIVED, EventKind.RELOCATED):
                self.blinky.jump()
            elif event.kind == EventKind.APPARITION:
                self.blinky.appear(player.x - event.x, player.z - event.z)
            elif event.kind in (EventKind.TOUCHED, EventKind.SPIKED):
                self.ghost.hurt()
                self.mood.burst()
                self._spill_colour(event, count=30, reach=5.0, life=1.1)
            elif event.kind == EventKind.WON:
                self._spill_colour(event, count=60, reach=6.5, life=2.6)
            if event.kind == EventKind.TOUCHED:
                self.blinky.scatter()

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        game = self._game
        x, z = between(game.player, blend)
        self.mood.update(game, dt, title=title)
        self.world.atmosphere.saturation = self.mood.saturation
        self.world.update(dt, (x, z), self._shot(title), [Sightline(x, z, 2.2)] if title else [])
        self._height += ((not title) - self._height) * ease(SHOT_RATE, dt)
        self._title.update(dt, shown=title)
        if title:
            self.ghost.face(*TITLE_GAZE)
            self._title.haunt(self.blinky, x, z, dt)
        elif game.outcome is Outcome.LOST and self.mood.presence < GLOATS_BELOW:
            self.blinky.gloat(x, z, dt)
        else:
            self.blinky.follow(game, blend, dt)
        self._update_ghost(blend, dt)
        self.props.update(game, blend, dt, self.mood.light)
        self.props.show_landmarks(self._height)

    def _shot(self, title: bool) -> Shot:
        world, game = self.world, self._game
        if title:
            still = world.context.settings.reduced_motion
            return shots.title_shot(world.context, 0 if still else world.atmosphere.seconds)
        if game.outcome:
            hero, door = (game.player.x, game.player.z), cell_centre(game.setup.level.gate)
            return ending_shot(world, shots.ENDING_SHOT, shots.PLAY_SHOT, hero, door)
        return shots.PLAY_SHOT

    def _update_ghost(self, blend: float, dt: float) -> None:
        game, ghost, mood = self._game, self.ghost, self.mood
        if game.outcome:
            ghost.face(0, 1)
        resting = "cheer" if game.outcome is Outcome.WON else "idle"
        seen = game.blinky.present and not (game.dark or game.outcome)
        ghost.sense(game.blinky.distance_to(ghost.x, ghost.z) if seen else inf)
        ghost.pose_as(game.player, blend, dt, resting=resting)
        shots.lean_back(ghost, self._height)
        ghost.stand_clear(game.grid, (ghost.x, ghost.z))
        lit = UNLIT_HERO + HERO_BRIGHTNESS * mood.share
        model = ghost.model
        model.tint, model.opacity = mood.hero_tint(lit, self._height), mood.presence
        model.glow = self._flame * mood.share
        reach = FEATHER * game.rules.light_radius * mood.reach
        ghost.shine(mood.share, min(1.0, reach / self.world.lantern_reach))
        self._air.position, self._air.scale = model.ground, reach
        self._air.opacity = 0 if game.outcome else mood.share

    def _spill_colour(self, event: Event, *, count: int, reach: float, life: float) -> None:
        """Health is colour, so it leaves as a rainbow."""
        rng = Rng(event.kind, self._game.tick)
        drops = [
            spark(
                rng,
                hsv_to_rgb(index / count, 0.8, 1),
                radius=(0.3, 0.7),
                life=(0.6 * life, life),
                reach=reach,
                lift=reach,
                shape=rng.pick((Shape.STAR, Shape.GLOW)),
            )
            for index in range(count)
        ]
        ring = Sprite((0.45, 0.32, 0.4), reach, (0, 0, 1.5), Shape.RING, life=life / 2)
        self.world.burst([*drops, ring], event.x, event.z, 1.2)
