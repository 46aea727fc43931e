"""The figures and props. Copies of a model share their shape, and each has its own light."""

from collections import Counter
from dataclasses import replace
from math import atan2, cos, degrees, hypot, radians, sin

import numpy as np

from nightcat.desktop.renderer.point_shader import PointShader
from nightcat.scene.backend import Floats, Model, ModelFile, Scene
from nightcat.scene.model_asset import Z_UP, ModelAsset, matrix_of
from nightcat.scene.scenery.finishes import finish_of
from nightcat.scene.vectors import rotation
from nightcat.session.glb import Glb
from nightcat_pipeline.exporting.clips import Clips
from nightcat_pipeline.exporting.document import VERTICES, Document, Item
from nightcat_pipeline.exporting.halos import Halos
from nightcat_pipeline.exporting.surfaces import Geometry, Surface
from nightcat_pipeline.images.portraits.posing import Array, column, moves_of, posed

KEPT = ("name", "translation", "rotation", "scale")
RIM_SHARE = 0.2
"""Painted on in full, its rim light would make a black cat pale from the side."""


class Models:
    def __init__(self, document: Document, shader: PointShader, halos: Halos) -> None:
        self._document, self._shader, self._halos = document, shader, halos
        self._assets: dict[ModelFile, ModelAsset] = {}
        self._surfaces: dict[tuple[ModelFile, int], tuple[Surface, Floats]] = {}
        self._counts: Counter[str] = Counter()
        self._clips = Clips()
        self._roots: list[int] = []

    def add_all(self, scene: Scene) -> list[int]:
        """Gives the nodes that have no parent."""
        for model in (each for each in scene.models if each.visible):
            self._add(model if model.clips is None else _for_any_side(model), holds_lamp=False)
        for file, look, rows in scene.props:
            for x, y, c, s, moon, candles, gate, height in rows.tolist():
                place, turn = (x, y, max(height, 0)), rotation(degrees(atan2(s, c)))
                prop = Model(file, look, look.glow, place, turn, hypot(c, s))
                self._add(replace(prop, light=(moon, candles, gate)), holds_lamp=height < 0)
        self._clips.write(self._document)
        return self._roots

    def _add(self, model: Model, *, holds_lamp: bool) -> None:
        document, kind = self._document, model.file.path.stem
        asset = self._assets.get(model.file) or ModelAsset(model.file.path)
        self._assets[model.file] = asset
        self._counts[kind] += 1
        name = kind if self._counts[kind] == 1 else f"{kind}.{self._counts[kind] - 1:03}"
        root = {"name": name, **_placing(model)}
        self._roots.append(document.add("nodes", root))
        nodes = [_moved(node, model) for node in asset.nodes]
        glb = Glb({**asset.glb.tree, "nodes": nodes}, asset.glb.binary)
        places, _ = posed(glb)
        copies = {number: document.add("nodes", {}) for number in range(len(nodes))}
        # glTF wants a skinned mesh to have no parent, as only its bones move it.
        skinned = [number for number, node in enumerate(nodes) if "skin" in node]
        self._roots += [copies[number] for number in skinned]
        _adopt(root, glb.tree["scenes"][0]["nodes"], copies, skinned)
        for number, node in enumerate(nodes):
            copy = document.tree["nodes"][copies[number]]
            _adopt(copy, node.get("children", ()), copies, skinned)
            if number in skinned:
                copy |= {"name": f"{name} skin", "skin": self._skin(glb, node["skin"], copies)}
            else:
                copy |= {key: node[key] for key in KEPT if key in node}
            if "mesh" in node:
                mesh, primitives = glb.tree["meshes"][node["mesh"]], []
                for part in mesh["primitives"]:
                    moves = matrix_of(root) @ moves_of(glb, places, number, part)
                    primitives += self._primitives(model, glb, part, moves, holds_lamp=holds_lamp)
                copy["mesh"] = document.add("meshes", {**mesh, "primitives": primitives})
        if model.clips is not None:
            self._clips.add(kind, asset, copies)

    def _primitives(
        self, model: Model, glb: Glb, part: Item, moves: Array, *, holds_lamp: bool
    ) -> list[Item]:
        document, material = self._document, glb.tree["materials"][part["material"]]
        surface, texture = self._surface(model.file, glb, part)
        points, normals = (_floats(glb, part, name, 3) for name in ("POSITION", "NORMAL"))
        paint, factors = _floats(glb, part, "COLOR_0", 4), material.get("pbrMetallicRoughness", {})
        red, green, blue, alpha = factors.get("baseColorFactor", (1, 1, 1, 1))
        places = (np.einsum("pab,pb->pa", moves[:, :3, :3], points) + moves[:, :3, 3]) @ Z_UP
        facing = np.einsum("pab,pb->pa", moves[:, :3, :3], normals) @ Z_UP
        shown = self._shader.model(
            np.hstack([places, facing, paint[:, :3] * texture]),
            model,
            (red, green, blue),
            surface.glow,
            factors.get("roughnessFactor", 1),
            holds_lamp=holds_lamp,
        )
        paint[:, 3] *= alpha
        attributes = self._copied(glb, part["attributes"])
        geometry = Geometry(
            attributes, document.triangles(glb.values(part["indices"])), points, normals
        )
        shown = self._halos.over(shown, places)
        made = surface.primitives(document, geometry, shown, texture, paint, model.glow)
        targets = [self._copied(glb, target) for target in part.get("targets", ())]
        return [{**each, "targets": targets} for each in made] if targets else made

    def _surface(self, file: ModelFile, glb: Glb, part: Item) -> tuple[Surface, Floats]:
        """And the mean colour of its picture at each vertex."""
        if (key := (file, id(part))) not in self._surfaces:
            material, uvs = (
                glb.tree["materials"][part["material"]],
                _floats(glb, part, "TEXCOORD_0", 2),
            )
            triangles = glb.values(part["indices"]).reshape(-1, 3)
            surface = Surface(
                material.get("name", file.path.stem),
                finish_of(glb, material),
                uvs[triangles],
                blends=material.get("alphaMode") == "BLEND",
                two_sided=material.get("doubleSided", False),
            )
            self._surfaces[key] = surface, surface.texture_at(uvs, triangles)
        return self._surfaces[key]

    def _copied(self, glb: Glb, attributes: dict[str, int]) -> dict[str, int]:
        return {
            name: self._document.accessor(
                glb.values(index), VERTICES, normalized="normalized" in glb.tree["accessors"][index]
            )
            for name, index in attributes.items()
            if not name.startswith("COLOR_")
        }

    def _skin(self, glb: Glb, number: int, copies: dict[int, int]) -> int:
        skin = glb.tree["skins"][number]
        binds = self._document.accessor(glb.values(skin["inverseBindMatrices"]))
        joints = [copies[joint] for joint in skin["joints"]]
        return self._document.add("skins", {"joints": joints, "inverseBindMatrices": binds})


def _floats(glb: Glb, part: Item, name: str, width: int) -> Floats:
    return column(glb, part, name, width).astype(np.float32)


def _adopt(node: Item, children: list[int], copies: dict[int, int], skinned: list[int]) -> None:
    if below := [copies[child] for child in children if child not in skinned]:
        node["children"] = below


def _for_any_side(character: Model) -> Model:
    """The game tips some back and outlines them, both for its own steep camera."""
    w, _, _, z = character.rotation
    turn = rotation(2 * degrees(atan2(z, w)))
    look = replace(character.look, rim=[RIM_SHARE * each for each in character.look.rim])
    return replace(character, position=character.ground, rotation=turn, look=look)


def _placing(model: Model) -> Item:
    w, *axis = model.rotation
    return {
        "translation": (Z_UP @ model.position).tolist(),
        "rotation": [*(Z_UP @ axis).tolist(), w],
        "scale": [model.scale] * 3,
    }


def _moved(node: Item, model: Model) -> Item:
    """Such as a sign's arrow, which points the way."""
    if scale := (model.part_scales or {}).get(node.get("name", "")):
        node = {**node, "scale": [scale] * 3}
    if (move := (model.parts or {}).get(node.get("name", ""))) is None:
        return node
    offset, half = Z_UP @ move[0], radians(move[1]) / 2
    place = (offset + node.get("translation", 0)).tolist()
    return {**node, "translation": place, "rotation": [0, sin(half), 0, cos(half)]}
