"""A cat of any kind: the pose of its state, its gaze and its sign."""

from dataclasses import replace
from math import atan2, degrees, hypot

from nightcat.games.nine_lives import sim
from nightcat.games.nine_lives.sim import CatState, NineLivesSnapshot
from nightcat.games.nine_lives.view.gaze import Gaze
from nightcat.games.nine_lives.view.signs import HAS_GOAL, Signs
from nightcat.scene.figures.character import between
from nightcat.scene.hunt.cat import Cat
from nightcat.scene.world import World
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat_maze.stealth import CatKind

POSES = {
    CatState.SLEEPING: "sleep",
    CatState.SUSPICIOUS: "alert",
    CatState.HUNTING: "alert",
    CatState.SEARCHING: "search",
    CatState.AMBUSHING: "crouch",
    CatState.DAZZLED: "dazzled",
    CatState.PLAYING: "play",
    CatState.GLOATING: "gloat",
    CatState.BEATEN: "gloat",
}
"""For one that is not on the move."""
EYES_SHUT = (CatState.SLEEPING, CatState.DAZZLED, CatState.BEATEN)
RESTFUL = (CatState.PROWLING, CatState.SLEEPING)
TURN_RATE = 24.0
"""The rules turn it smoothly. This only rounds off the steps between a replay's samples."""
STILL, RUNS_FROM = 0.1, 5.2
"""In units a second."""
SETTLED = 1.0
"""Seconds. One that comes into sight is already in its pose."""
LINGERS = 24.0
"""It stays clear until the fog has all but closed."""
POSED_WITHIN, SIGN_WITHIN = 25.0, 32.0
SMOOTH_WITHIN, ROUGH_SECONDS, RESTING_SECONDS = 8.0, 0.045, 0.095
"""Farther off than the first, its limbs are posed only this often, and less if it only breathes."""
IN_THE_PICTURE = 1.3
"""How far from the middle its feet may be, where the window's edge is at 1."""


def model_of(kind: CatKind) -> str:
    return kind.replace("-", "_")


class Prowler(Cat):
    def __init__(self, world: World, game: NineLivesSnapshot, kind: CatKind) -> None:
        name = model_of(kind)
        super().__init__(world, name, turn_rate=TURN_RATE)
        self.model.look = replace(self.model.look, lingers=LINGERS)
        self._run_stride = world.context.assets.style(name)["run_stride"]
        self.height = self.asset.bounds()[1][2]
        self.gaze, self.signs = Gaze(world, game), Signs(world)
        self.posed_within, self._sign_within = map(world.sight, (POSED_WITHIN, SIGN_WITHIN))
        self._unposed = self._covered = 0.0
        """The time that has passed, and the ground that it has covered, since it was posed."""
        self._stance: object = None
        self._hidden = False

    def hide(self) -> None:
        if not self._hidden:
            self._hidden = True
            self.set_visible(False)
            self.gaze.hide()
            self.signs.hide()

    def show(
        self, game: NineLivesSnapshot, cat: sim.Cat, away: float, blend: float, dt: float
    ) -> None:
        self._hidden, (x, z) = False, between(cat, blend)
        facing = degrees(atan2(cat.facing_x, cat.facing_z))
        self.gaze.update(game, cat, (x, -z, 0), facing, dt)
        seen = away < self._sign_within
        seen = seen and max(map(abs, self._world.camera.project((x, -z, 0)))) < IN_THE_PICTURE
        # Its goal may be in the picture when it is not.
        if (seen or cat.state in HAS_GOAL) and not game.outcome:
            self.signs.update(cat, (x, -z, self.height * self.model.scale), dt)
        else:
            self.signs.hide()
        if (seen and away < self.posed_within) != self.model.visible:
            self.set_visible(not self.model.visible)
            self.reset(facing)
            self.x, self.z, self._unposed = x, z, SETTLED
        if self.model.visible:
            self._pose(game, cat, x, z, dt, smooth=away < SMOOTH_WITHIN)

    def _pose(
        self, game: NineLivesSnapshot, cat: sim.Cat, x: float, z: float, dt: float, *, smooth: bool
    ) -> None:
        self._unposed += dt
        self._covered += hypot(x - self.x, z - self.z)
        stance = x, z, cat.facing_x, cat.facing_z, cat.state
        resting = stance == self._stance and cat.state in RESTFUL
        if not smooth and self._unposed < (RESTING_SECONDS if resting else ROUGH_SECONDS):
            if (x, z) != (self.x, self.z):
                self.x, self.z = x, z
                self.model.position = self.model.ground = x, -z, 0
            return
        speed = TICKS_PER_SECOND * hypot(cat.x - cat.previous_x, cat.z - cat.previous_z)
        clip = POSES.get(cat.state, "idle")
        if speed > STILL and not game.outcome:
            clip = "run" if speed > RUNS_FROM else "walk"
        # A level may put any cat in a state that only another kind has a clip for.
        self.loop(clip if clip in self.phases else "idle")
        self.face(cat.facing_x, cat.facing_z)
        self.eyes_open = cat.state not in EYES_SHUT
        stride = self.model.scale * (self._run_stride if clip == "run" else self._stride)
        self.stand(x, z, 0, self._unposed, self._covered / stride)
        self._stance = stance
        self._unposed = self._covered = 0.0
