"""Small GLBs of upright cards with clear parts, as the pipeline would have built them."""

import zlib

import numpy as np
from PIL import Image

from nightcat.session.glb import Glb
from nightcat_maze.catalogue import ALPHA_CHECKSUM
from support.figures import Boxes

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)], "<f4")


def pattern(alpha, colour=(255, 255, 255), under=(0, 0, 0), side=64):
    """`alpha` is given arrays of u and v. Where it is 0, the colour is `under`."""
    v, u = (np.mgrid[:side, :side] + 0.5) / side
    values = np.broadcast_to(alpha(u, v), u.shape)[..., None] * 255.0
    texels = np.dstack([np.where(values > 0, colour, under), values.round()])
    return Image.fromarray(texels.astype(np.uint8))


def left_half(u, v):
    return u < 0.5


def right_half(u, v):
    return u > 0.5


class Cards(Boxes):
    def card(self, mode="OPAQUE", image=None, *, z=0, side=3, alpha=1, corners=1, colour=(1, 1, 1)):
        """`corners` is the vertices' alpha: one for all, or the left's and the right's."""
        paint = np.ones((6, 4))
        paint[:, :3] = colour
        paint[:, 3] = np.broadcast_to(corners, 2)[_SQUARE[:, 0].astype(int)]
        columns = {
            "POSITION": np.insert((_SQUARE - (0.5, 0)) * side, 2, z, axis=1).astype("<f4"),
            "NORMAL": np.tile(np.float32([0, 0, 1]), (6, 1)),
            "COLOR_0": paint.astype("<f4"),
            "TEXCOORD_0": (_SQUARE * (1, -1) + (0, 1)).astype("<f4"),
        }
        if "skins" in self.tree:
            columns["JOINTS_0"] = np.tile([1, 0, 0, 0], (6, 1)).astype("<u2")
            columns["WEIGHTS_0"] = np.tile([1, 0, 0, 0], (6, 1)).astype("<f4")
        surface = {"baseColorFactor": [1, 1, 1, alpha]}
        if image:
            surface["baseColorTexture"] = self.texture(image)
        material = {"alphaMode": mode, "doubleSided": True, "pbrMetallicRoughness": surface}
        if image and (cover := image.getchannel("A")).getextrema()[0] < 255:
            material["extras"] = {ALPHA_CHECKSUM: zlib.crc32(cover.tobytes())}
        self.tree["meshes"][0]["primitives"].append(
            {
                "attributes": {name: self._accessor(rows) for name, rows in columns.items()},
                "indices": self._accessor(np.arange(6, dtype="<u2")[:, None]),
                "material": self._add("materials", material),
            }
        )
        return self

    def skinned(self):
        """Call it before any card is added."""
        self.rig("bone", translation=(0, 0, 0))
        times = self._accessor(np.float32([[0], [1]]))
        moves = self._accessor(np.zeros((2, 3), "<f4"))
        self.tree["animations"][0]["samplers"] = [{"input": times, "output": moves}]
        return self

    def to_bytes(self):
        """With all that real loaders ask for."""
        tree = self.tree
        tree.update(asset={"version": "2.0"}, scene=0, buffers=[{"byteLength": len(self.binary)}])
        for view in tree["bufferViews"]:
            view["buffer"] = 0
        for part in (part for mesh in tree["meshes"] for part in mesh["primitives"]):
            places = Glb(tree, self.binary).values(number := part["attributes"]["POSITION"])
            tree["accessors"][number].update(min=places.min(0).tolist(), max=places.max(0).tolist())
        for image in tree.get("images", ()):
            image["mimeType"] = "image/png"
        for texture in tree.get("textures", ()):
            texture["sampler"] = 0
            # Mipmapped and clamped.
            tree["samplers"] = [
                {"magFilter": 9729, "minFilter": 9987, "wrapS": 33071, "wrapT": 33071}
            ]
        return super().to_bytes()
