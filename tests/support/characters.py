"""The shipped characters, posed as Panda3D plays them."""

from functools import cache

import gltf
import numpy as np
from direct.actor.Actor import Actor
from panda3d.core import GeomVertexReader, NodePath, Thread

from nightcat.session.assets import Assets
from nightcat.session.build import Build, shipped_build

HUNTERS = ("stalker", "sleeper", "ambusher", "night_cat")
PAWS = ("fore_paw.L", "fore_paw.R", "hind_paw.L", "hind_paw.R")


@cache
def assets():
    return Assets([Build.open(shipped_build())])


@cache
def actor(name):
    return Actor(NodePath(gltf.load_model(str(assets().model(name)))))


def posed(name, clip, frame):
    actor(name).pose(clip, frame)
    actor(name).update(force=True)
    return actor(name)


def skin(figure, material=None):
    node = figure.find("**/+GeomNode").node()
    points = []
    for geom, state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
        if material is None or material in str(state):
            data = geom.get_vertex_data().animate_vertices(True, Thread.get_current_thread())
            reader = GeomVertexReader(data, "vertex")
            points += [tuple(reader.get_data3()) for _ in range(data.get_num_rows())]
    return np.array(points)


@cache
def film(name, clip):
    """Every point, on every frame."""
    return np.array([skin(posed(name, clip, n)) for n in range(actor(name).get_num_frames(clip))])


def joint(name, bone, clip, frame):
    """The bone's transform, in the model's space."""
    follower = actor(name).expose_joint(None, "modelRoot", bone)
    posed(name, clip, frame)
    return follower.get_transform()


def furthest_move(before, after):
    return np.linalg.norm(after - before, axis=-1).max(axis=-1)


def path_of(name, bone, clip):
    frames = range(actor(name).get_num_frames(clip))
    return np.array([joint(name, bone, clip, n).get_pos() for n in frames])
