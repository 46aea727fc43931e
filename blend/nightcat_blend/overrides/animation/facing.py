"""Works out which way a character faces, and tells the artist if the game expects another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, radians

import numpy as np
from mathutils.bvhtree import BVHTree

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.clip_names import words_of
from nightcat_blend.overrides.animation.motion import Skeleton, is_shape
from nightcat_blend.overrides.animation.skin import Skin
from nightcat_blend.specs import OverrideSpec

QUARTERS = np.array([(0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0)])
"""The game's forward is first, so that it wins a tie."""
AGREES = cos(radians(30))
FEET = 0.15
"""The lowest share of its height."""
LEAST_STRIDE = 0.06
LEAST_APART = 0.04
"""Both of its size."""
LEAST_LIFT = 0.04
"""The area that a foot goes round, seen from the side, over the square of its stride."""
MIRRORED, LOPSIDED = 0.004, 0.012
"""Of its size: how far its mirror image lies from it, on average."""
LONG = 1.5
_FRONT = {"head", "neck", "nose", "snout", "muzzle", "beak", "jaw", "mouth", "face", "eye", "eyes"}
_FACE = _FRONT - {"head", "neck"}


@dataclass(frozen=True)
class Clue:
    way: Array
    """Over the floor, of any length."""
    weight: float
    says: str
    either_way: bool = False
    """It shows the line along which it faces. Which end is the front is a guess."""

    def agrees(self, way: Array) -> bool:
        match = self.way @ way / np.linalg.norm(self.way)
        return bool((abs(match) if self.either_way else match) > AGREES)


def walk_clues(
    walk: Array, travel: Array, skeleton: Skeleton, skin: Skin, size: float
) -> list[Clue]:
    """`walk` has been kept in place, and `travel` is what that took out."""
    clues = [Clue(travel, 4, "its walk travels that way")] if travel.any() else []
    return clues + list(_leg_clues(walk, skeleton, skin, size))


def report_facing(
    clues: Sequence[Clue],
    pose: Array,
    skeleton: Skeleton,
    skin: Skin,
    size: float,
    spec: OverrideSpec,
    notes: list[str],
) -> None:
    """Everything is in the fitted model's space, so a `turn` that mends it ends the note."""
    places = skin.posed(pose[None])[0]
    clues = [*clues, *_name_clues(places, skeleton, skin, size)] or list(_shape_clues(skin, size))
    askew = [clue.way / np.linalg.norm(clue.way) for clue in clues if clue.weight > 3]
    ways = [*QUARTERS, *askew]
    way = max(ways, key=lambda way: sum(clue.weight for clue in clues if clue.agrees(way)))
    if way @ QUARTERS[0] > AGREES:
        return
    shown_by = [clue for clue in clues if clue.agrees(way)]
    is_guess = all(clue.either_way for clue in shown_by)
    if is_guess and _front_guess(places, way) < 0:
        way = -way
    off = round(degrees(atan2(way[0], -way[1])) / 5) * 5
    facing = {90: "sideways", 180: "backwards"}.get(abs(off), f"{abs(off)} degrees askew")
    turn, other = (180 - (180 - spec.turn + off + half) % 360 for half in (0, 180))
    unsure = f" If it then goes backwards, write turn = {other:g}." if is_guess else ""
    notes.append(
        f"It seems to face {facing}: {'; '.join(clue.says for clue in shown_by)}. "
        f"Write turn = {turn:g} under {spec.table}.{unsure}"
    )


def _leg_clues(walk: Array, skeleton: Skeleton, skin: Skin, size: float) -> Iterator[Clue]:
    """Legs are two low parts that swing against each other, and not as a snake's coils do."""
    places = skin.posed(walk)
    heights = places[..., 2].min(axis=0)
    is_low = heights < heights.min() + FEET * np.ptp(heights)
    holders = skin.weights.argmax(axis=1)
    feet = [joint for joint in np.unique(holders[is_low]) if not _yaws(walk[:, joint])]
    feet = [joint for joint in feet if not is_shape(skeleton.joints[joint])]
    if len(feet) < 2:
        return
    paths = np.array([places[:, is_low & (holders == joint)].mean(axis=1) for joint in feet])
    paths -= paths.mean(axis=1, keepdims=True)
    flat = paths[..., :2].reshape(-1, 2)
    spreads, axes = np.linalg.eigh(flat.T @ flat)
    swings = paths[..., :2] @ axes[:, 1]
    strides = np.ptp(swings, axis=1)
    is_leg = strides > LEAST_STRIDE * size
    if is_leg.sum() < 2 or spreads[1] < 4 * spreads[0] or np.corrcoef(swings[is_leg]).min() > -0.3:
        return
    # A foot goes forward through the air, and back along the ground.
    lifts = (np.diff(swings) * (paths[:, 1:, 2] + paths[:, :-1, 2]) / 2).sum(axis=1)
    lift = np.median(lifts[is_leg] / strides[is_leg] ** 2)
    if abs(lift) > LEAST_LIFT:
        yield Clue(axes[:, 1] * lift, 3, "its feet step that way")
    else:
        yield Clue(axes[:, 1], 3, "its legs swing along that line", either_way=True)


def _yaws(moves: Array) -> bool:
    """Whether it turns about the upright more than it tilts."""
    turns = moves[:, :3, :3] @ np.linalg.pinv(moves[0, :3, :3])
    return bool(np.ptp(turns[:, 1, 0]) > np.ptp(turns[:, :2, 2], axis=0).max() + 0.01)


def _name_clues(places: Array, skeleton: Skeleton, skin: Skin, size: float) -> Iterator[Clue]:
    # A part has the names of those above it too: a Blockbench box hangs from its named group.
    names = [set(words_of(bone or thing)) for thing, bone in skeleton.joints]
    for joint, parent in enumerate(skeleton.parent_numbers):
        names[joint] |= names[parent]

    def middle(words: set[str], but: set[str]) -> Array | None:
        shares = skin.weights[:, [bool(n & words) and not n & but for n in names]].sum(axis=1)
        return np.average(places[:, :2], axis=0, weights=shares) if shares.any() else None

    def between(to: set[str], start: set[str], least: float) -> Array | None:
        first, second = middle(to, set()), middle(start, to)
        if first is None or second is None or np.linalg.norm(first - second) < least * size:
            return None
        return first - second

    body = {word for each in names for word in each}
    if (way := between(_FRONT, {"tail"}, 5 * LEAST_APART)) is not None:
        yield Clue(way, 2, "its head and tail lie that way")
    elif (way := between(_FRONT, body, 6 * LEAST_APART)) is not None:
        yield Clue(way, 2, "its head lies that way")
    elif (way := between(_FACE, {"head"}, LEAST_APART)) is not None:
        yield Clue(way, 2, "its face looks that way")
    if (left := between({"left", "l"}, {"right", "r"}, LEAST_APART)) is not None:
        yield Clue(
            np.array([left[1], -left[0]]), 1, "its parts named left and right are placed for that"
        )


def _shape_clues(skin: Skin, size: float) -> Iterator[Clue]:
    """Wings and outstretched arms are long across too, but they mirror each other."""
    corners = skin.triangles.reshape(-1, 3)
    faces = np.arange(len(corners)).reshape(-1, 3)
    tree = BVHTree.FromPolygons(corners.tolist(), faces.tolist())

    def lopsidedness(axis: int) -> float:
        along, errors = corners[:, axis], []
        for plane in ((along.min() + along.max()) / 2, np.median(skin.points[:, axis])):
            mirrored = skin.points.copy()
            mirrored[:, axis] = 2 * plane - mirrored[:, axis]
            errors.append(np.mean([tree.find_nearest(each)[3] or 0 for each in mirrored.tolist()]))
        return float(min(errors)) / size

    across, along = lopsidedness(0), lopsidedness(1)
    wide, long, high = np.ptp(np.quantile(skin.points, [0.05, 0.95], axis=0), axis=0)
    if across < max(LOPSIDED / 2, 2 * along):
        return
    if along < MIRRORED:
        yield Clue(QUARTERS[1], 1, "its front and back mirror each other", either_way=True)
    if across > LOPSIDED and wide > max(LONG * long, high):
        yield Clue(QUARTERS[1], 1, "its long body lies across its path", either_way=True)


def _front_guess(places: Array, way: Array) -> float:
    """Above 0 if that end is likelier the front: a beast's higher end, or where a nose juts."""
    along, heights = places[:, :2] @ way, places[:, 2]
    along = along - along.mean()
    if np.ptp(along) > np.ptp(heights):
        return float(along[heights >= np.quantile(heights, 0.8)].mean())
    return float((along**3).mean())
