"""Shows a night of Nine Lives."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from nightcat.games.nine_lives.sim import (
    HARMLESS,
    Cat,
    CatState,
    EventKind,
    NineLivesSnapshot,
    Phase,
)
from nightcat.games.nine_lives.view import sunrise, title
from nightcat.games.nine_lives.view.beacons import Beacon, show_fizzle, show_kindling
from nightcat.games.nine_lives.view.cats import SIGN_WITHIN, Prowler
from nightcat.games.nine_lives.view.hint import Hint
from nightcat.games.nine_lives.view.lights import Light, show_refill
from nightcat.games.nine_lives.view.night_cat import NightCat
from nightcat.games.nine_lives.view.shots import play_shot
from nightcat.games.nine_lives.view.sky import Sky
from nightcat.games.nine_lives.view.sneak import Sneak
from nightcat.games.nine_lives.view.things import Things, show_golden_taken
from nightcat.scene.backend import Vector
from nightcat.scene.camera import Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.character import between
from nightcat.scene.figures.nearby import Nearby
from nightcat.scene.metronome import REVIEW_SECONDS, Metronome
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.world import World
from nightcat.sim.core import Body, Event, Outcome, Point
from nightcat.ui.hunt_scenes.view import HuntView
from nightcat_maze.level import WALL
from nightcat_maze.space import CELL_SIZE, cell_centre

GAZE_SIGHT = 23.0
"""A gaze shows this far from the ghost, through any fog."""
BEACON_SIGHT = 42.0
NOISE_COLOUR, NOISE_SECONDS = (0.72, 0.78, 0.9), 1.3
SCORCH_NUDGE = 0.7
EFFECTS = {
    EventKind.GOLDEN_TAKEN: show_golden_taken,
    EventKind.REFILLED: show_refill,
    EventKind.BEACON_LIT: show_kindling,
    EventKind.BEACON_UNFED: show_fizzle,
    EventKind.BEACON_MISSED: show_fizzle,
}


class NineLivesView(HuntView[NineLivesSnapshot]):
    ghost: Sneak
    cat_uncovered = 3.5 * CELL_SIZE

    def __init__(self, context: RenderContext, game: NineLivesSnapshot) -> None:
        world = World(context, game.setup.level)
        blocked = np.array([list(row) for row in game.ghost_grid.level.rows]) == WALL
        world.allow_wedges(blocked, GAZE_SIGHT)
        # It shows so much ground that chunks would be built all through a run.
        world.scenery.build_ahead()
        stage = title.stage_in(game.setup.level)
        super().__init__(world, game, Sneak(world, game), stage)
        self._on_stage = Body(*cell_centre(stage.cell))
        self.cats = [
            NightCat(world, game) if cat is game.night_cat else Prowler(world, game, cat.kind)
            for cat in game.cats
        ]
        self.night_cat = next((cat for cat in self.cats if isinstance(cat, NightCat)), None)
        self.things, self.hint = Things(world, game), Hint(self.ghost)
        self.sky = Sky(world.atmosphere)
        beacons = [(beacon.x, beacon.z) for beacon in game.beacons]
        self.beacons = Nearby(beacons, world.sight(BEACON_SIGHT), lambda n: Beacon(world, game, n))
        self.lights = Nearby(game.lights, world.sight(GAZE_SIGHT), lambda n: Light(world, game, n))
        longest = max([game.sight_of(cat, visible=True) for cat in game.cats], default=0)
        self._cat_sight = world.sight(max(GAZE_SIGHT + longest, SIGN_WITHIN))
        self.title_cat: title.TitleCat | None = None
        self._on_title = False
        self.sunrise: sunrise.Sunrise | None = None
        self.restart(game)

    def restart(self, game: NineLivesSnapshot) -> None:
        super().restart(game)
        for part in (self.things, self.sky, self.night_cat):
            if part:
                part.restart(game)
        self.hint.reset()
        for cat in self.cats:
            cat.hide()
        self._reviews, self._unreviewed = Metronome(), 0.0
        self._near: list[tuple[Prowler, Cat, float]] = []
        for beacon in self.beacons.shown.values():
            beacon.stage = None
        if self.sunrise:
            self.sunrise.destroy()
            self.sunrise = None
            self.world.camera.cut()

    def react(self, events: Iterable[Event]) -> None:
        rules = self._game.rules
        for event in events:
            kind, x, z, index = event
            if kind in EFFECTS:
                EFFECTS[EventKind(kind)](self.world, x, z)
            if kind in (EventKind.PICKED_UP, EventKind.GOLDEN_TAKEN):
                self._show_noise(event, rules.fish_noise_cells)
            if kind == EventKind.PICKED_UP:
                self.relics.pop(x, z)
            elif kind == EventKind.CRACKED:
                self._show_noise(event, rules.bones_cells)
            elif kind == EventKind.FLARED:
                self.ghost.flare(x, z)
                self._show_noise(event, rules.flare_notice_cells)
            elif kind == EventKind.NO_OIL:
                self.ghost.sputter()
            elif kind == EventKind.HIT:
                self._show_hit(event, self.cats[index])
            elif kind == EventKind.BEACON_LIT and self.night_cat:
                self.night_cat.scorch()
                self.world.camera.nudge(SCORCH_NUDGE)
            elif kind == EventKind.GATE_OPENED:
                self._show_gate_opening()
            elif kind == EventKind.GATE_SHUT:
                self.gate.refuse()
            elif kind == EventKind.WON:
                self._show_win(event)

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        game, world = self._game, self.world
        playing = not (title or game.outcome)
        if game.outcome is Outcome.WON and game.phase is Phase.BEATEN and not self.sunrise:
            self.sunrise = sunrise.Sunrise(world, game.setup.level)
        body = self._on_stage if title else game.player
        x, z = self.sunrise.seat if self.sunrise else between(body, blend)
        if title != self._on_title:
            self._cut_if_far(self.ghost, body)
        self._on_title = title
        self.ghost.tend(game, dt, playing=playing)
        self.sky.update(game, self.ghost.shade, dt)
        self._frame(x, z, dt, play_shot(world.context), title=title)
        hunters = [cat for cat in game.cats if cat.state is CatState.HUNTING or game.outcome]
        passable = [cat for cat in game.cats if game.shield_ticks or cat.state in HARMLESS]
        self._update_ghost(body, blend, dt, hunters, passable)
        self.hint.update(game, dt, playing=playing)
        self._update_cats(x, z, blend, dt, hidden=title or bool(self.sunrise))
        self._update_title_cat(x, z, dt, shown=title)
        if self.sunrise and self.night_cat:
            self.ghost.face(*sunrise.GHOST_GAZE)
            self.sunrise.update(self.night_cat, dt)
        self._update_prizes(x, z, dt)
        self.things.update(game, x, z, blend, dt)
        self.lights.look_from(x, z)
        for light in self.lights.shown.values():
            light.update(game, self.ghost.shade, shown=playing)
        self.beacons.look_from(x, z)
        for beacon in self.beacons.shown.values():
            beacon.update(game, dt)

    def _update_cats(self, x: float, z: float, blend: float, dt: float, *, hidden: bool) -> None:
        """Of a cat that is lost in the fog only the tip of its gaze can show, and that can wait."""
        game = self._game
        if self.night_cat:
            self.night_cat.age(game, dt)
        self._unreviewed += dt
        if self._reviews.beats(dt, REVIEW_SECONDS) or not dt or hidden:
            self._near = []
            for cat, body in zip(self.cats, game.cats, strict=True):
                if hidden or (away := body.distance_to(x, z)) >= self._cat_sight:
                    cat.hide()
                elif away < cat.posed_within or cat.signs.sign:
                    self._near.append((cat, body, away))
                else:
                    cat.show(game, body, away, blend, self._unreviewed)
            self._unreviewed = 0.0
        for cat, body, away in self._near:
            cat.show(game, body, away, blend, dt)

    def _update_title_cat(self, x: float, z: float, dt: float, *, shown: bool) -> None:
        if shown:
            self.title_cat = self.title_cat or title.TitleCat(self.world)
            self.title_cat.loom(x, z, self._title.perch, dt)
        if self.title_cat and self.title_cat.model.visible != shown:
            self.title_cat.set_visible(shown)

    def _ending_shot(self, usual: Shot, x: float, z: float) -> Shot:
        return self.sunrise.shot() if self.sunrise else super()._ending_shot(usual, x, z)

    def _cheering_place(self) -> Vector:
        return self.sunrise.ghost_place if self.sunrise else super()._cheering_place()

    def _watched(self, x: float, z: float) -> Iterable[Sightline]:
        # A low camera would look into the hollow of any wall that was cut for something else.
        if self._on_title:
            return islice(super()._watched(x, z), 1)
        return [] if self.sunrise else super()._watched(x, z)

    def _prizes(self) -> list[Point]:
        game = self._game
        golden = [game.golden_fish[index] for index in self.things.golden.shown]
        balls = [(ball.x, ball.z) for ball in self.things.balls.values()]
        return [*super()._prizes(), *[(fish.x, fish.z) for fish in golden], *balls]

    def _show_noise(self, event: Event, cells: float) -> None:
        if cells:
            ring = Sprite(NOISE_COLOUR, cells * CELL_SIZE, shape=Shape.RIPPLE, life=NOISE_SECONDS)
            self.world.burst([ring], event.x, event.z, 0.1, veiled=False)
