"""Finds bones, and weights, that carry points along paths which their own bones do not.

Bones are added one at a time where the error is worst. Then, in turn, each point takes the best
blend of four bones, and each bone takes the move that best suits its points.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.motion import nearest_rotation
from nightcat_blend.overrides.animation.skin import carried, skinned

BONES_PER_POINT = 4
MOST_POINTS, MOST_FRAMES = 800, 24
"""The bones are found from so many. All the points and frames are then fitted to them."""
PATCHES = (1, 6, 24, 96, 400)
"""How many points a new bone may start with."""
LAST_ROUNDS = 12
_BARRED = 1e12


@dataclass
class Fitting:
    points: Array
    targets: Array
    """By frame and point."""
    moves: Array
    weights: Array
    """The last of the joints in these two are the new bones."""
    parents: list[int]
    """One for each new bone."""
    tolerance: float

    def misses(self) -> Array:
        return np.asarray(self.targets - skinned(self.points, self.weights, self.moves))

    def add_bone(self) -> None:
        misses = self.misses()
        errors = (misses**2).sum(axis=(0, 2))
        worst = errors.argmax()
        unlike = ((self.targets - self.targets[:, worst, None]) ** 2).sum(axis=(0, 2))
        unlike += ((misses - misses[:, worst, None]) ** 2).sum(axis=(0, 2))
        holder, first = int(self.weights[worst].argmax()), self._first_new()
        parent = holder if holder < first else self.parents[holder - first]
        tries = []
        for count in PATCHES:
            patch = np.argsort(unlike, kind="stable")[:count]
            move = self._best_move(patch, np.ones(len(patch)), self.targets[:, patch], parent)
            left = ((self.targets - carried(self.points, move)) ** 2).sum(axis=(0, 2))
            tries.append(((errors - left).clip(0).sum(), move))
        move = max(tries, key=lambda each: each[0])[1]
        self.moves = np.concatenate([self.moves, move[:, None]], axis=1)
        self.weights = np.pad(self.weights, ((0, 0), (0, 1)))
        self.parents.append(parent)

    def move_bones(self) -> None:
        misses = self.misses()
        for bone, parent in enumerate(self.parents, start=self._first_new()):
            if len(held := np.flatnonzero(self.weights[:, bone])):
                shares, points = self.weights[held, bone], self.points[held]
                owed = misses[:, held] + shares[:, None] * carried(points, self.moves[:, bone])
                self.moves[:, bone] = self._best_move(held, shares, owed, parent)
                misses[:, held] = owed - shares[:, None] * carried(points, self.moves[:, bone])

    def weigh_points(self, given: Array) -> None:
        """Of the old joints, a point may follow only those that it was `given`."""
        allowed = np.pad(given > 0, ((0, 0), (0, len(self.parents))), constant_values=True)
        used = np.flatnonzero(allowed.any(axis=0))
        misses = np.stack([carried(self.points, self.moves[:, j]) - self.targets for j in used])
        misses = misses.transpose(2, 0, 1, 3).reshape(len(self.points), len(used), -1)
        products = misses @ misses.swapaxes(1, 2)
        products += np.eye(len(used)) * (self.tolerance / 100) ** 2
        before = self.weights[:, used]
        self.weights[:, used] = _better(products, _blend(products, allowed[:, used]), before)

    def _first_new(self) -> int:
        return int(self.weights.shape[1]) - len(self.parents)

    def _best_move(self, held: Any, shares: Array, owed: Array, parent: int) -> Array:
        """The turn, even scale and shift whose share of each point comes nearest what it owes."""
        total = (shares**2).sum()
        start, end = shares**2 @ self.points[held] / total, shares @ owed / total
        spread = (self.points[held] - start) * shares[:, None]
        # A slight pull to its parent settles the turn of a bone with too few points to show one.
        pull = total * self.tolerance**2
        cross = (owed - shares[:, None] * end[:, None]).swapaxes(1, 2) @ spread
        cross += pull * self.moves[:, parent, :3, :3]
        turn = nearest_rotation(cross)
        scale = (turn * cross).sum(axis=(1, 2)) / ((spread**2).sum() + 3 * pull)
        move = np.tile(np.eye(4), (len(owed), 1, 1))
        move[:, :3, :3] = turn * scale[:, None, None]
        move[:, :3, 3] = end - move[:, :3, :3] @ start
        return move


def fit_bones(
    points: Array, targets: Array, moves: Array, weights: Array, most: int, tolerance: float
) -> Fitting:
    """Adds bones until no point misses its target by the tolerance, or there are `most`."""
    some = np.random.default_rng(0).permutation(len(points))[:MOST_POINTS]
    given = weights[some]
    shapes = (targets[:, some] - skinned(points[some], given, moves)).reshape(len(moves), -1)
    frames, likest = _most_unlike(shapes)
    trial = Fitting(points[some], targets[frames][:, some], moves[frames], given, [], tolerance)
    while len(trial.parents) < most and np.linalg.norm(trial.misses(), axis=2).max() > tolerance:
        trial.add_bone()
        for _ in range(2):
            trial.weigh_points(given)
            trial.move_bones()
    for _ in range(LAST_ROUNDS * bool(trial.parents)):
        trial.weigh_points(given)
        trial.move_bones()
    parents = trial.parents
    own = np.linalg.pinv(trial.moves[:, parents]) @ trial.moves[:, moves.shape[1] :]
    moves = np.concatenate([moves, moves[:, parents] @ own[likest]], axis=1)
    timed = Fitting(points[some], targets[:, some], moves, trial.weights, parents, tolerance)
    for _ in range(LAST_ROUNDS):
        timed.move_bones()
    blends = np.pad(weights, ((0, 0), (0, len(parents))))
    blends[some] = trial.weights
    for start in range(0, len(points), MOST_POINTS):
        batch = slice(start, start + MOST_POINTS)
        aims = targets[frames, batch]
        last = Fitting(points[batch], aims, moves[frames], blends[batch], parents, tolerance)
        last.weigh_points(weights[batch])
        blends[batch] = last.weights
    return Fitting(points, targets, moves, blends, parents, tolerance)


def _most_unlike(shapes: Array) -> tuple[list[int], Any]:
    """Some frames that differ most, and for every frame, which of them is most like it."""
    frames = [0]
    distances = [np.linalg.norm(shapes - shapes[0], axis=1)]
    evenly = np.linspace(0, len(shapes) - 1, MOST_FRAMES // 3).astype(int)
    while len(frames) < MOST_FRAMES:
        nearest = np.min(distances, axis=0)
        frames.append(int(evenly[len(frames)] if len(frames) < len(evenly) else nearest.argmax()))
        distances.append(np.linalg.norm(shapes - shapes[frames[-1]], axis=1))
    return frames, np.argmin(distances, axis=0)


def _blend(products: Array, allowed: Any) -> Array:
    """For each point, weights that add up to 1 and make its error small. The error of weights
    `w` is `w @ products @ w`."""
    rows = np.arange(len(products))[:, None]
    alone = np.einsum("pjj->pj", products)
    chosen = np.where(allowed, alone, _BARRED).argmin(axis=1)[:, None]
    weights = np.zeros(alone.shape)
    weights[rows, chosen] = 1
    for _ in range(min(BONES_PER_POINT, alone.shape[1]) - 1):
        shared = np.einsum("pjk,pk->pj", products, weights)
        error = (shared * weights).sum(axis=1, keepdims=True)
        steps = ((error - shared) / (error - 2 * shared + alone + 1e-30)).clip(0, 1) * allowed
        gains = steps * (error - shared)
        gains[rows, chosen] = -1
        best = gains.argmax(axis=1)[:, None]
        weights *= 1 - steps[rows, best]
        weights[rows, best] += steps[rows, best]
        chosen = np.hstack([chosen, best])
        among = products[rows[..., None], chosen[:, :, None], chosen[:, None]]
        exact = np.linalg.solve(among, np.ones((*chosen.shape, 1)))[..., 0]
        exact = exact.clip(0) * allowed[rows, chosen] + 1e-30 * (chosen == chosen[:, :1])
        together = np.zeros(alone.shape)
        together[rows, chosen] = exact / exact.sum(axis=1, keepdims=True)
        weights = _better(products, together, weights)
    return weights


def _better(products: Array, first: Array, second: Array) -> Array:
    errors = [
        (np.einsum("pjk,pk->pj", products, each) * each).sum(axis=1) for each in (first, second)
    ]
    return np.where((errors[0] < errors[1])[:, None], first, second)
