"""A rigged figure: it blends between clips and turns to face where it goes."""

from collections.abc import Mapping
from math import atan2, degrees
from typing import Any

from direct.actor.Actor import Actor
from panda3d.core import LPoint3f, NodePath

from nightcat.scene.camera import ease
from nightcat.scene.figure import Figure
from nightcat.scene.world import World
from nightcat.sim.core import Body

BLEND_RATE = 13.0
NEGLIGIBLE = 0.004
PART = "modelRoot"


def between(body: Body, blend: float) -> tuple[float, float]:
    """Where a body is drawn, part of the way through a step."""
    return (
        body.previous_x + (body.x - body.previous_x) * blend,
        body.previous_z + (body.z - body.previous_z) * blend,
    )


class Rig:
    """Clips are posed from here, not played, so the game's time alone drives them."""

    def __init__(self, model: NodePath) -> None:
        self.actor: Any = Actor(model, copy=True)
        self.actor.set_blend(animBlend=True, frameBlend=True)
        self._bundle: Any = self.actor.get_part_bundle(PART)
        names = self.actor.get_anim_names()
        self._controls: dict[str, Any] = {name: self.actor.get_anim_control(name) for name in names}

    @property
    def clips(self) -> list[str]:
        return sorted(self._controls)

    def seconds(self, clip: str) -> float:
        control = self._controls[clip]
        return float(control.get_num_frames() / control.get_frame_rate())

    def pose(self, weights: Mapping[str, float], phases: Mapping[str, float]) -> None:
        """A phase counts loops of its clip."""
        for clip, control in self._controls.items():
            weight = weights.get(clip, 0.0)
            if weight > NEGLIGIBLE:
                control.pose(phases[clip] % 1 * control.get_num_frames())
            self._bundle.set_control_effect(control, weight if weight > NEGLIGIBLE else 0)
        self._bundle.force_update()

    def joint(self, name: str) -> NodePath | None:
        """A node that follows a bone. A hand-made model may not have that bone."""
        if self._bundle.find_child(name) is None:
            return None
        follower: NodePath = self.actor.expose_joint(None, PART, name)
        return follower

    def destroy(self) -> None:
        self.actor.cleanup()


class Character(Figure):
    def __init__(self, world: World, name: str, *, turn_rate: float, solid: bool = True) -> None:
        self.rig = Rig(world.stage.model(name))
        super().__init__(world, name, self.rig.actor, solid=solid)
        self._turn_rate = turn_rate
        self.heading = self._wanted_heading = 0.0
        self.weights = {"idle": 1.0}
        self.phases = dict.fromkeys(self.rig.clips, 0.0)
        self._clip = "idle"
        self._once = False

    def reset(self, heading: float = 0.0) -> None:
        self.heading = self._wanted_heading = heading
        self.weights, self._clip, self._once = {"idle": 1.0}, "idle", False

    def face(self, east: float, south: float) -> None:
        if east or south:
            self._wanted_heading = degrees(atan2(east, south))

    def loop(self, clip: str) -> None:
        """Blend to a clip, unless one that plays once is still going."""
        if not self._once:
            self._clip = clip

    def play_once(self, clip: str) -> None:
        self._clip, self._once = clip, True
        self.phases[clip] = 0.0

    def animate(self, dt: float, strides: float | None = None) -> None:
        """`strides` is how many loops of the walk the ground covered is worth."""
        turn = (self._wanted_heading - self.heading + 180) % 360 - 180
        self.heading += turn * ease(self._turn_rate, dt)
        self.node.set_h(self.heading)
        for clip in self.phases:
            by_ground = clip == "walk" and strides is not None
            self.phases[clip] += (strides or 0) if by_ground else dt / self.rig.seconds(clip)
        if self._once and self.phases[self._clip] >= 1:
            self._clip, self._once = "idle", False
        share = ease(BLEND_RATE, dt)
        self.weights = {clip: weight * (1 - share) for clip, weight in self.weights.items()}
        self.weights[self._clip] = self.weights.get(self._clip, 0) + share
        self.rig.pose(self.weights, self.phases)

    def position_of(self, joint: NodePath) -> LPoint3f:
        return joint.get_pos(self.lit)

    def destroy(self) -> None:
        self.rig.destroy()
        super().destroy()
