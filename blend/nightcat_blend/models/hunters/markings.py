"""Crisp marks on a cat's coat: drawn flat in X and Z, then wrapped round its trunk or its head."""

import numpy as np
from mathutils.bvhtree import BVHTree

from nightcat_blend.modelling.decals import Canvas
from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.modelling.shapes import spline
from nightcat_blend.modelling.skinning import Piece, following, rigid
from nightcat_blend.models.cat import face
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.models.cat.head import mounted

LIFT = 0.022
"""Above the trunk, which bends under a mark."""


def on_head(figure: Figure, drawing: Mesh) -> Piece:
    """The drawing's origin is the middle of the face, and its Z runs up over the crown."""
    wrapped = Canvas(figure.skull, (0, 0, 0), face.RADIUS).wrapped(drawing, 1.5 * face.LAYER)
    return rigid(mounted(wrapped, figure.look, figure.head_shape), "head")


def on_trunk(figure: Figure, drawing: Mesh) -> Piece:
    """The drawing's origin is on top of the neck. Its Z runs down the spine, and its X round."""
    body = figure.coat["body"]
    skin = BVHTree.FromPolygons(body.mesh.points.tolist(), body.mesh.faces)
    path = spline(figure.body_shape.trunk, 101)
    ahead = np.gradient(path[:, :3], axis=0)
    steps = np.linalg.norm(ahead, axis=1)
    table = np.column_stack([path, ahead / steps[:, None]])

    def landed(point: Array) -> Array:
        *centre, radius, _, back, rise = (np.interp(point[2], steps.cumsum(), c) for c in table.T)
        angle = point[0] / radius
        ray = np.array([np.sin(angle), -rise * np.cos(angle), back * np.cos(angle)])
        return np.asarray(centre + ray * (skin.ray_cast(centre, ray)[3] + LIFT - point[1]))

    return following(drawing.bent(lambda points: np.array([*map(landed, points)])), body, relax=1)
