"""Draws one model: lit, posed, with its shadows and its silhouette."""

from collections.abc import Mapping, Sequence
from typing import Any

from direct.actor.Actor import Actor
from panda3d.core import (
    BitMask32,
    ColorBlendAttrib,
    ColorWriteAttrib,
    CullBinManager,
    DepthTestAttrib,
    LPoint3f,
    LQuaternionf,
    NodePath,
    TransparencyAttrib,
)

from nightcat.desktop.renderer.clear_parts import (
    FAR_SIDE_BIN,
    NEAR_SIDE_BIN,
    OVER_ALL,
    OVER_VEILS,
    has_layers,
    shade_layers,
)
from nightcat.desktop.renderer.models import bones_of
from nightcat.desktop.renderer.passes import Shadows
from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import SHARP_CAMERAS, Uniform, shade_model, show
from nightcat.scene.backend import Model
from nightcat.scene.drawing import edge_and_haze
from nightcat.scene.shaders import MOST_BONES

PART = "modelRoot"
SILHOUETTE_BIN, FIGURE_BIN, FADING_BIN = "silhouettes", "figures", "fading figures"
BINS: tuple[tuple[str, Any, str], ...] = (
    (SILHOUETTE_BIN, CullBinManager.BT_unsorted, "opaque"),
    (FIGURE_BIN, CullBinManager.BT_unsorted, "opaque"),
    (FADING_BIN, CullBinManager.BT_fixed, "transparent"),
    (FAR_SIDE_BIN, CullBinManager.BT_back_to_front, "transparent"),
    (NEAR_SIDE_BIN, CullBinManager.BT_back_to_front, "transparent"),
)
"""In order, each with the one of Panda3D's own that it follows."""


def add_bins() -> None:
    """After the scenery come the silhouettes of what it hides, and only then the figures
    themselves, so that a figure is never hidden by its own near side."""
    bins = CullBinManager.get_global_ptr()
    for offset, (name, kind, after) in enumerate(BINS, start=1):
        if bins.find_bin(name) < 0:
            bins.add_bin(name, kind, bins.get_bin_sort(after) + offset)


class Rig:
    """Clips are posed from here, not played, so the game's time alone drives them."""

    def __init__(self, model: NodePath) -> None:
        self.actor: Any = Actor(model, copy=True)
        self.actor.set_blend(animBlend=True, frameBlend=True)
        self._bundle: Any = self.actor.get_part_bundle(PART)
        names = self.actor.get_anim_names()
        self._controls: dict[str, Any] = {name: self.actor.get_anim_control(name) for name in names}
        self._playing = list(names)
        self._joints: dict[str, NodePath | None] = {}

    def pose(self, clips: Mapping[str, tuple[float, float]]) -> None:
        bundle, controls = self._bundle, self._controls
        for clip in self._playing:
            if clip not in clips:
                bundle.set_control_effect(controls[clip], 0)
        self._playing = [clip for clip in clips if clip in controls]
        for clip in self._playing:
            (weight, phase), control = clips[clip], controls[clip]
            control.pose(phase * control.get_num_frames())
            bundle.set_control_effect(control, weight)
        # Mixing plain matrices costs half as much, but shrinks a limb between two unlike poses.
        bundle.set_blend_type(bundle.BT_linear if len(clips) == 1 else bundle.BT_normalized_linear)
        bundle.force_update()

    def joint(self, name: str) -> NodePath | None:
        """A node that follows a bone. A hand-made model may not have that bone."""
        if name not in self._joints:
            found = self._bundle.find_child(name) is not None
            self._joints[name] = self.actor.expose_joint(None, PART, name) if found else None
            self._bundle.force_update()
        return self._joints[name]


class ModelNode:
    def __init__(
        self, model: Model, root: NodePath, shadows: Shadows, loaded: NodePath, *, plain: bool
    ) -> None:
        self._model, self._root, look = model, root, model.look
        self._rig = None if model.clips is None else Rig(loaded)
        # Panda3D itself bends a hand-made model that has more bones than the shader holds.
        self._skinned = skinned = self._rig is not None and bones_of(loaded) <= MOST_BONES
        self._lit = lit = root.attach_new_node(model.file.path.stem)
        shade_model(lit, "model", "model", skinned=skinned, plain=plain)
        lit.set_shader_inputs(**edge_and_haze(look))
        self._node = lit.attach_new_node("figure")
        self._body = self._rig.actor if self._rig else loaded.copy_to(self._node)
        self._body.reparent_to(self._node)
        shade_layers(self._body, program("model", "model", SKINNED=skinned, INSTANCES=0, LAYERED=1))
        self._probe, self._look, self._flash = (Uniform(n, lit) for n in ("probe", "look", "flash"))
        self._rim = Uniform("rim", lit)
        self._views = [lit]
        if look.silhouette is not None:
            self._views.append(self._add_silhouette(look.silhouette))
        if look.moon_shadow:
            self._views.append(shadows.cast(self._node, skinned=skinned))
        self._contact = shadows.contact(look.contact_radius) if look.contact_radius else None
        if self._contact is not None:
            self._contact.set_sx(look.contact_width)
            self._views.append(self._contact)
        self._spinning = [
            (part, part.get_transform(), float(part.get_tag("spin")))
            for part in self._body.find_all_matches("**/=spin")
        ]
        self._rests: dict[str, LPoint3f] = {}
        self._visible, self._translucent = True, False
        self._placed: object = None
        self._grounded: object = None
        self._shaded: object = None
        self._posed: object = None
        self._moved: object = (None, 0.0, None)

    def update(self) -> None:
        """Most models change in one way at most, so each is compared before it is set."""
        model = self._model
        if model.still and self._placed:
            return
        if model.visible != self._visible:
            self._visible = model.visible
            for view in self._views:
                show(view, model.visible)
        if not model.visible:
            return
        if (placed := (model.position, model.rotation, model.scale)) != self._placed:
            self._placed, scale = placed, (model.scale,) * 3
            self._node.set_pos_quat_scale(model.position, LQuaternionf(*model.rotation), scale)
            if self._contact is not None and model.look.contact_width != 1:
                self._contact.set_h(self._node.get_h())
        if (grounded := (model.ground, model.light)) != self._grounded:
            self._grounded = grounded
            self._probe.set(*model.light)
            if self._contact is not None:
                self._contact.set_pos(*model.ground)
        shaded = model.glow, model.flash, model.tint, model.opacity, model.rim
        if shaded != self._shaded:
            self._shaded = shaded
            self._shade()
        if self._rig and model.clips and model.clips is not self._posed:
            self._posed = model.clips
            self._rig.pose(model.clips)
        if (moved := (model.parts, model.spin_seconds, model.part_scales)) != self._moved:
            self._moved = moved
            self._move_parts()

    def show_only_to(self, camera: BitMask32) -> None:
        """Of the sharp cameras."""
        if self._lit.node().get_draw_control_mask() & SHARP_CAMERAS != camera:
            self._lit.show(SHARP_CAMERAS)
            self._lit.show_through(camera)

    def joint(self, bone: str) -> NodePath | None:
        return self._rig.joint(bone) if self._rig else None

    def position_of(self, bone: str) -> LPoint3f | None:
        return None if (joint := self.joint(bone)) is None else joint.get_pos(self._lit)

    def destroy(self) -> None:
        if self._rig:
            self._rig.actor.cleanup()
        for view in self._views:
            view.remove_node()

    def _shade(self) -> None:
        model, look = self._model, self._model.look
        self._look.set(look.own_light, model.glow, look.lantern, look.defies_fog)
        self._flash.set(*model.flash)
        red, green, blue = model.rim or look.rim
        self._rim.set(red, green, blue, look.rim_breadth)
        self._node.set_color_scale(*model.tint, model.opacity)
        if model.opacity < 1 and not self._translucent:
            self._translucent = True
            self._views.append(self._add_front())

    def _move_parts(self) -> None:
        for part, rest, speed in self._spinning if self._model.spin_seconds else ():
            part.set_transform(rest)
            part.set_h(part, speed * self._model.spin_seconds % 360)
        for name, (offset, degrees) in (self._model.parts or {}).items():
            if part := self._body.find(f"**/{name}"):
                part.set_pos(self._rests.setdefault(name, part.get_pos()) + offset)
                part.set_h(degrees)
        for name, scale in (self._model.part_scales or {}).items():
            if part := self._body.find(f"**/{name}"):
                part.set_scale(scale)

    def _add_front(self) -> NodePath:
        """Its depth is drawn first, so that only its nearest surface is blended in."""
        front = self._root.attach_new_node("front")
        shade_model(front, "model", "depth", skinned=self._skinned, layered=has_layers(self._body))
        front.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        front.set_bin(FADING_BIN, 0, OVER_VEILS)
        self._node.instance_to(front)
        self._lit.set_bin(FADING_BIN, 1, OVER_VEILS)
        self._lit.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
        self._lit.set_attrib(TransparencyAttrib.make(TransparencyAttrib.M_alpha), 1)
        return front

    def _add_silhouette(self, colour: Sequence[float]) -> NodePath:
        self._lit.set_bin(FIGURE_BIN, 0)
        hidden = self._root.attach_new_node("silhouette")
        shade_model(hidden, "model", "silhouette", skinned=self._skinned)
        hidden.set_shader_inputs(silhouette=(*colour, 1), **edge_and_haze(self._model.look))
        hidden.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater))
        hidden.set_depth_write(False)
        # Unlike mixing, this does not build up where the figure's parts overlap.
        hidden.set_attrib(ColorBlendAttrib.make(ColorBlendAttrib.M_max))
        hidden.set_bin(SILHOUETTE_BIN, 0, OVER_ALL)
        self._node.instance_to(hidden)
        return hidden
