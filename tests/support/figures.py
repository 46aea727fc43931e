"""Small GLBs of coloured boxes, as the pipeline would have built them, with no Blender."""

import io
from itertools import product

import numpy as np

from nightcat.session.glb import Glb

_CORNERS = np.array(list(product((0, 1), repeat=3)))
_FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
_TRIANGLES = [corner for a, b, c, d in _FACES for corner in (a, b, c, a, c, d)]


class Boxes:
    """Y is up, and it faces Z."""

    def __init__(self):
        self.binary = b""
        self.tree = {"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]}
        self.tree["meshes"] = [{"primitives": []}]

    def box(self, low, high, colour=(1, 1, 1), bone=0, **material):
        points = np.where(_CORNERS, high, low)[_TRIANGLES].astype("<f4")
        normals = np.cross(points[1::3] - points[::3], points[2::3] - points[::3])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        columns = {
            "POSITION": points,
            "NORMAL": normals.repeat(3, axis=0),
            "COLOR_0": np.tile(np.multiply([*colour, 1][:4], 65535), (36, 1)).astype("<u2"),
            "TEXCOORD_0": (_CORNERS[_TRIANGLES, :2] * (0.98, -0.98) + (0.01, 0.99)).astype("<f4"),
            "JOINTS_0": np.tile([bone, 0, 0, 0], (36, 1)).astype("<u2"),
            "WEIGHTS_0": np.tile([1, 0, 0, 0], (36, 1)).astype("<f4"),
        }
        self.tree["meshes"][0]["primitives"].append(
            {
                "attributes": {name: self._accessor(rows) for name, rows in columns.items()},
                "indices": self._accessor(np.arange(36, dtype="<u2")[:, None]),
                "material": self._add("materials", material),
            }
        )
        return self

    def texture(self, image):
        file = io.BytesIO()
        image.save(file, "PNG")
        source = self._add("images", {"bufferView": self._view(file.getvalue())})
        return {"index": self._add("textures", {"source": source})}

    def rig(self, name, **idle):
        """A root, and a second bone of that name with these channels in the clip `idle`."""
        self.tree["nodes"] += [{"name": "root", "children": [2]}, {"name": name}]
        self.tree["scenes"][0]["nodes"].append(1)
        binds = self._accessor(np.tile(np.eye(4, dtype="<f4").ravel(), (2, 1)))
        self.tree["nodes"][0]["skin"] = 0
        self._add("skins", {"joints": [1, 2], "inverseBindMatrices": binds})
        samplers = [{"output": self._accessor(np.array([key], "<f4"))} for key in idle.values()]
        channels = [{"sampler": n, "target": {"node": 2, "path": p}} for n, p in enumerate(idle)]
        self._add("animations", {"name": "idle", "samplers": samplers, "channels": channels})
        return self

    def to_bytes(self):
        return Glb(self.tree, self.binary).to_bytes()

    def _add(self, kind, item):
        self.tree.setdefault(kind, []).append(item)
        return len(self.tree[kind]) - 1

    def _view(self, data):
        view = self._add("bufferViews", {"byteOffset": len(self.binary), "byteLength": len(data)})
        self.binary += data + bytes(-len(data) % 4)
        return view

    def _accessor(self, rows):
        accessor = {
            "bufferView": self._view(rows.tobytes()),
            "count": len(rows),
            "componentType": 5126 if rows.dtype.kind == "f" else 5123,
            "type": {1: "SCALAR", 16: "MAT4"}.get(rows.shape[1], f"VEC{rows.shape[1]}"),
        }
        return self._add("accessors", accessor)
