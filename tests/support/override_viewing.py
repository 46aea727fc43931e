"""A built model as the game's own loader sees it, with no window."""

import numpy as np
from panda3d.core import GeomVertexReader, Thread

from nightcat.desktop.renderer.model_node import Rig
from nightcat.desktop.renderer.models import load_model


def corners(model, column="vertex"):
    """A row for each corner of each triangle, in the model's present pose."""
    rows = []
    for path in model.find_all_matches("**/+GeomNode"):
        matrix = path.get_mat(model)
        place = {"vertex": matrix.xform_point, "normal": matrix.xform_vec}.get(column)
        for geom in path.node().get_geoms():
            data = geom.get_vertex_data().animate_vertices(True, Thread.get_current_thread())
            reader = GeomVertexReader(data, column)
            values = [reader.get_data3().__copy__() for _ in range(data.get_num_rows())]
            values = np.array([tuple(place(value) if place else value) for value in values])
            rows += [values[list(part.get_vertex_list())] for part in geom.get_primitives()]
    return np.concatenate(rows)


def bounds(points):
    return points.min(axis=0), points.max(axis=0)


def rig_of(path):
    return Rig(load_model(path))


def posed(rig, clip, phase):
    rig.pose({clip: (1, phase % 1)})
    return corners(rig.actor)
