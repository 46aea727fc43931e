from collections import Counter

import numpy as np
import pytest

from nightcat_pipeline.exporting.refining import LONGEST_EDGE, refine

# A square of two triangles that share no vertex, as across a seam. The last column is a colour.
SQUARE = np.array(
    [(0, 0, 0, 1), (6, 0, 0, 1), (6, 6, 0, 1), (0, 0, 0, 0), (6, 6, 0, 0), (0, 6, 0, 0)], np.float32
)
TRIANGLES = np.arange(6).reshape(2, 3)


def pool_at(x, y):
    return lambda rows: (
        rows[:, 3:] / (1 + np.hypot(rows[:, :1] - x, rows[:, 1:2] - y)) ** 2 * [1, 1, 1]
    )


def sides(table, triangles):
    return np.linalg.norm(table[triangles, :3] - table[np.roll(triangles, 1, axis=1), :3], axis=2)


@pytest.mark.parametrize("seed", range(10))
def test_the_surface_stays_whole_and_faces_the_same_way(seed):
    shade = pool_at(*np.random.default_rng(seed).uniform(0, 6, 2))
    table, triangles, shown = refine(SQUARE, TRIANGLES, shade)
    a, b, c = table[triangles, :3].transpose(1, 0, 2)
    areas = np.cross(b - a, c - a)[:, 2] / 2
    assert areas.min() > 0
    assert areas.sum() == pytest.approx(36)
    assert shown == pytest.approx(shade(table))
    corners = [list(map(tuple, each)) for each in table[triangles, :2].tolist()]
    edges = Counter(frozenset((each[n], each[n - 1])) for each in corners for n in range(3))
    for (x, y), (other_x, other_y) in (edge for edge, uses in edges.items() if uses == 1):
        assert x == other_x in (0, 6) or y == other_y in (0, 6), "A crack."


def test_triangles_are_small_only_where_the_light_changes():
    table, triangles, _ = refine(SQUARE, TRIANGLES, pool_at(5, 1))
    longest, middles = sides(table, triangles).max(axis=1), table[triangles].mean(axis=1)
    away = np.hypot(middles[:, 0] - 5, middles[:, 1] - 1)
    assert longest.max() <= LONGEST_EDGE
    assert longest[away < 0.5].max() < 0.6 < longest[away > 5].min()
