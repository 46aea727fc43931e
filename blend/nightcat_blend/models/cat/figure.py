"""Puts a cat's parts together on one rig."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.mesh import Mesh
from nightcat_blend.modelling.objects import material
from nightcat_blend.modelling.skeleton import Bone
from nightcat_blend.modelling.skinning import Piece, combined, enclosure
from nightcat_blend.models.cat import body, face, head
from nightcat_blend.models.cat.anatomy import Body, Head
from nightcat_blend.style.characters import Cat

OCCLUSION_DISTANCE = 0.45
OCCLUSION_STRENGTH = 0.85


@dataclass
class Figure:
    """The pieces of its coat may be repainted or added to before `parts` is asked for."""

    look: Cat
    body_shape: Body
    head_shape: Head
    skull: Mesh
    face: face.Face
    coat: dict[str, Piece]

    @classmethod
    def of(cls, look: Cat, body_shape: Body, head_shape: Head) -> "Figure":
        skull = head.skull(head_shape)
        coat = {
            "body": body.body(look, body_shape),
            "tail": body.tail(look, body_shape),
            "head": head.head(look, head_shape, skull),
        }
        return cls(look, body_shape, head_shape, skull, face.face(look, head_shape, skull), coat)

    def bones(self) -> list[Bone]:
        neck = head.bones(self.look, self.head_shape, self.body_shape.trunk[0][:3])
        return [*body.bones(self.body_shape), *neck, *self.face.bones]

    def parts(
        self, markings: Sequence[Piece] = (), occlusion: float = OCCLUSION_STRENGTH
    ) -> list[tuple[Piece, Any]]:
        """Each with its material. `markings` lie on the fur, and cast no shadow on it."""
        coat = combined(list(self.coat.values()))
        shadow = occlusion * enclosure(coat.mesh, OCCLUSION_DISTANCE)
        coat = coat.changed(lambda mesh: mesh.painted((0, 0, 0), shadow))
        ivory = combined([self.face.ivory, body.claws(self.look, self.body_shape)])
        return [
            (combined([coat, self.face.markings, *markings]), material("Fur", roughness=0.72)),
            (ivory, material("Ivory", roughness=0.35)),
            (self.face.eyes, ember("Eyes", face.eye_glow(self.look))),
        ]
