import numpy as np
import pytest

from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat.session.shapes import are_alike, measures

SHRINE = Assets.find().model("shrine").read_bytes()


def reshaped(change):
    model = Glb.parse(SHRINE)
    model = Glb(model.tree, bytearray(model.binary))
    for _, part in model.primitives():
        points = model.values(part["attributes"]["POSITION"])
        points[:] = change(points)
    model.tree["nodes"].reverse()
    return measures(model)


@pytest.mark.parametrize(
    ("change", "alike"),
    [
        (lambda points: np.nextafter(points, np.float32(9)), True),
        (lambda points: points * 1.01, False),
        (lambda points: points * (-1, 1, -1), False),
        (lambda points: points + (points[:, 1:2] > 1.2) * 0.1, False),
    ],
    ids=["a last bit", "larger", "turned round", "a taller tip"],
)
def test_only_a_change_that_could_be_seen_is_another_shape(change, alike):
    assert are_alike(reshaped(change), measures(Glb.parse(SHRINE))) is alike
