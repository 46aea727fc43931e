"""Ties geometry to bones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import bpy
import numpy as np
from mathutils.kdtree import KDTree
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.objects import add_object, read_colours
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.modelling.skeleton import Bone


@dataclass(frozen=True)
class Piece:
    """Part of a character."""

    mesh: Mesh
    weights: Mapping[str, Array]
    """By bone, one for each point. A point's weights add up to 1."""

    def changed(self, change: Callable[[Mesh], Mesh]) -> "Piece":
        """With its points moved or painted, but not added to or reordered."""
        return replace(self, mesh=change(self.mesh))

    def pulled(self, bone: str, amount: ArrayLike) -> "Piece":
        """Hand a share of each point over to another bone."""
        share = np.broadcast_to(np.asarray(amount, dtype=np.float64), len(self.mesh.points))
        weights = {name: weight * (1 - share) for name, weight in self.weights.items()}
        return replace(self, weights={**weights, bone: weights.get(bone, 0) + share})


def rigid(mesh: Mesh, bone: str) -> Piece:
    return Piece(mesh, {bone: np.ones(len(mesh.points))})


def flexible(mesh: Mesh, bones: Sequence[Bone], softness: float) -> Piece:
    """Each point follows its nearest bone, and those up to about `softness` farther off."""
    distances = np.array([bone.distance(mesh.points) for bone in bones])
    pull = np.exp(-(((distances - distances.min(axis=0)) / softness) ** 2))
    shares = pull / pull.sum(axis=0)
    return Piece(mesh, {bone.name: share for bone, share in zip(bones, shares, strict=True)})


def combined(pieces: Sequence[Piece]) -> Piece:
    names = dict.fromkeys(name for piece in pieces for name in piece.weights)
    weights = {
        name: np.concatenate([p.weights.get(name, np.zeros(len(p.mesh.points))) for p in pieces])
        for name in names
    }
    return Piece(join(piece.mesh for piece in pieces), weights)


def following(mesh: Mesh, source: Piece, *, relax: int = 0) -> Piece:
    """The mesh, weighted like the nearest points of `source`, then blurred `relax` times."""
    tree = KDTree(len(source.mesh.points))
    for index, point in enumerate(source.mesh.points):
        tree.insert(point, index)
    tree.balance()
    nearest = [tree.find(point)[1] for point in mesh.points]
    table = np.column_stack(list(source.weights.values()))[nearest]
    edges = np.array([(face[i - 1], face[i]) for face in mesh.faces for i in range(len(face))])
    neighbours = np.bincount(edges[:, 0], minlength=len(table))[:, None]
    for _ in range(relax):
        total = table.copy()
        np.add.at(total, edges[:, 0], table[edges[:, 1]])
        table = total / (neighbours + 1)
    return Piece(mesh, dict(zip(source.weights, table.T, strict=True)))


def enclosure(mesh: Mesh, distance: float) -> Array:
    """Ambient occlusion by point, from 0 in the open to 1, for painting shadows in a colour."""
    holder = add_object("enclosure", mesh.painted((1, 1, 1)))
    bake_occlusion([holder], distance=distance, strength=1)
    openness = read_colours(holder.data)[:, 0]
    bpy.data.meshes.remove(holder.data)
    return 1 - openness
