"""The game moves a character itself, so a clip that travels would snap back when it ends."""

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.motion import Skeleton
from nightcat_blend.overrides.animation.skin import Skin

MOST_DRIFT = 0.1
"""Of its size. A clip that ends further from its start is walking away."""
MOST_REACH = 0.5
"""Of its size. A lunge may go this far, if it comes back."""
MOST_OF_IT = 0.75
"""Of its surface. A joint that carries this much is the body, and not a limb."""
PLANTED = 0.1
"""Of its surface. If this much stays behind, it only leans."""


def keep_in_place(
    moves: Array, skeleton: Skeleton, skin: Skin, size: float, *, loops: bool
) -> tuple[Array, Array]:
    """The moves without their travel, and the way from their start to their end that was lost."""
    places = skin.posed(moves)
    shift = np.zeros((len(moves), 3))
    travel = np.zeros(2)
    if (track := _track(moves, skeleton, skin, places, size)) is not None:
        distances = np.linalg.norm(track, axis=1)
        leaves = distances[-1] > MOST_DRIFT * size
        travel = track[-1] * leaves
        way = track[-1] / distances[-1] if leaves else track[distances.argmax()] / distances.max()
        # Only along the way that it goes, which keeps its sway from side to side.
        along = np.outer(track @ way, way)
        is_curved = np.linalg.norm(track - along, axis=1).max() > MOST_REACH / 2 * size
        shift[:, :2] = track if is_curved else along
    # A clip may also begin far from where the model was saved. One that lies curled up has
    # moved every point too, but each a different way.
    offsets = (places[0] - skin.points)[:, :2]
    away = np.median(offsets, axis=0)
    if _all_moved(offsets) > MOST_DRIFT * size and np.linalg.norm(away) > MOST_DRIFT * size:
        shift[:, :2] += away
    climb = (places[-1] - places[0])[:, 2:]
    if loops and _all_moved(climb) > MOST_DRIFT * size:
        shift[:, 2] = np.linspace(0, np.median(climb), len(moves))
    kept = moves.copy()
    kept[:, 1:, :3, 3] -= shift[:, None]
    return kept, travel


def _track(
    moves: Array, skeleton: Skeleton, skin: Skin, places: Array, size: float
) -> Array | None:
    """Its way over the floor, if it has one: that of the topmost joint to carry it off."""

    def strays(distances: Array) -> bool:
        return bool(distances[-1] > MOST_DRIFT * size or distances.max() > MOST_REACH * size)

    shares, parents = skin.weights.mean(axis=0), skeleton.parent_numbers
    for joint in range(len(shares) - 1, 0, -1):
        shares[parents[joint]] += shares[joint]
    paths = (places - places[0])[..., :2]
    middle = paths.mean(axis=1)
    if not strays(np.linalg.norm(middle, axis=1)):
        return None
    for joint in np.flatnonzero(shares > MOST_OF_IT).tolist():
        track = (moves[:, joint] @ skeleton.rests[joint][:, 3])[:, :2]
        track = track - track[0]
        is_with_body = np.linalg.norm(track - middle, axis=1).max() < MOST_REACH * size
        if is_with_body and strays(np.linalg.norm(track, axis=1)):
            return np.asarray(track)
    # Separate objects may each carry their own travel.
    return np.median(paths, axis=1) if strays(_all_moved(paths)) else None


def _all_moved(offsets: Array) -> Array:
    """How far nearly every point has gone."""
    return np.asarray(np.quantile(np.linalg.norm(offsets, axis=-1), PLANTED, axis=-1))
