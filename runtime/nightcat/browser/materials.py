"""A model's materials as the game's shaders take them. three.js reads the rest of its file."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat.browser.page import Page
from nightcat.scene.backend import ORIGIN, ModelFile, Picture, Texels
from nightcat.scene.layers import FAINTEST, Layer, fade_layers, without_fringes
from nightcat.scene.scenery.finishes import picture_of
from nightcat.session.build import REBUILD, AssetError
from nightcat.session.glb import MALFORMED, Glb

_USUAL_CUTOFF = 0.5
_PNG = b"\x89PNG"


def surfaces_of(page: Page, file: ModelFile) -> list[list[object]]:
    """One for each primitive of each mesh. Raises AssetError."""
    try:
        glb = Glb.parse(file.data)
        return [
            [_surface(page, glb, part) for part in mesh["primitives"]] for mesh in glb.all("meshes")
        ]
    except MALFORMED as error:
        raise AssetError(f"{file.path} cannot be loaded ({error!r}). {REBUILD}") from error


def has_layers(file: ModelFile) -> bool:
    return any(_mode(material) != "OPAQUE" for material in Glb.parse(file.data).all("materials"))


def picture_record(page: Page, picture: Picture, texels: Texels, seen: NDArray[np.bool_]) -> object:
    return page.blob(without_fringes(texels, seen)), texels.shape, picture.smooth, picture.wrap


def _mode(material: dict[str, Any]) -> str:
    return str(material.get("alphaMode", "OPAQUE"))


def _surface(page: Page, glb: Glb, part: dict[str, Any]) -> object:
    material = glb.tree["materials"][part["material"]] if "material" in part else {}
    factors, mode = material.get("pbrMetallicRoughness", {}), _mode(material)
    colour = factors.get("baseColorFactor", (1, 1, 1, 1))
    layers: list[Layer] = []
    cleaned: dict[str, object] = {}
    if mode != "OPAQUE":
        pictures = {
            "picture": picture_of(glb, factors.get("baseColorTexture")),
            "glow": picture_of(glb, material.get("emissiveTexture")),
        }
        # A JPEG has no clear parts.
        pngs = {key: each for key, each in pictures.items() if each and each.png.startswith(_PNG)}
        texels = {key: page.decode_png(each.png) for key, each in pngs.items()}
        alpha = texels["picture"][..., 3] / 255 if "picture" in texels else np.ones((1, 1))
        if mode == "MASK":
            layers = [Layer(colour[3], material.get("alphaCutoff", _USUAL_CUTOFF))]
        else:
            layers = fade_layers(
                colour[3], varies=bool(alpha.min() < 1) or _has_vertex_alpha(glb, part)
            )
        seen = alpha >= (layers[0].cutoff if mode == "MASK" else FAINTEST)
        if not seen.all():
            cleaned = {key: picture_record(page, pngs[key], texels[key], seen) for key in pngs}
    return {
        "material": {
            "baseColor": colour,
            "emission": (*material.get("emissiveFactor", ORIGIN), 0),
            "roughness": factors.get("roughnessFactor", 1),
        },
        "twoSided": material.get("doubleSided", False),
        "veil": mode == "BLEND" and not layers,
        "layers": [(alpha, cutoff, int(is_thin), 0) for alpha, cutoff, is_thin in layers],
        "cleaned": cleaned,
    }


def _has_vertex_alpha(glb: Glb, part: dict[str, Any]) -> bool:
    if "COLOR_0" not in part["attributes"]:
        return False
    colours = glb.values(part["attributes"]["COLOR_0"])
    full = np.iinfo(colours.dtype).max if colours.dtype.kind == "u" else 1
    return bool((colours[:, 3:] < full).any())
