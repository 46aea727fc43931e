"""Reads a hand-made kit's materials from its model."""

from typing import Any, Literal

from nightcat.scene.backend import ORIGIN, Finish, Picture
from nightcat.session.glb import Glb

# glTF names these by OpenGL's numbers.
NEAREST, _REPEAT = 9728, 10497
WRAPS: dict[int, Literal["repeat", "clamp", "mirror"]] = {
    _REPEAT: "repeat",
    33071: "clamp",
    33648: "mirror",
}


def finish_of(glb: Glb, material: dict[str, Any]) -> Finish:
    red, green, blue = map(float, material.get("emissiveFactor", ORIGIN))
    return Finish(
        picture_of(glb, material.get("pbrMetallicRoughness", {}).get("baseColorTexture")),
        material.get("alphaMode", "OPAQUE") != "OPAQUE",
        (red, green, blue),
        picture_of(glb, material.get("emissiveTexture")),
    )


def picture_of(glb: Glb, reference: dict[str, Any] | None) -> Picture | None:
    if reference is None:
        return None
    texture = glb.tree["textures"][reference["index"]]
    sampler = glb.tree["samplers"][texture["sampler"]] if "sampler" in texture else {}
    return Picture(
        glb.image(texture["source"]),
        sampler.get("magFilter") != NEAREST,
        WRAPS[sampler.get("wrapS", _REPEAT)],
    )
