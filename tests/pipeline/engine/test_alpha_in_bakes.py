"""A prop's alpha is in a bake's key, and in what decides whether an old bake fits."""

import pytest

from nightcat.session.glb import Glb
from nightcat.session.shapes import OUTLINE_MEASURES, are_alike, measures
from nightcat_pipeline.engine.recipe import shape_digest
from support.cards import Cards, left_half, pattern, right_half

LEAF = {"mode": "MASK", "image": pattern(left_half)}
MIST = {"mode": "BLEND", "corners": (1, 0)}
CHANGES = {
    "made solid": (LEAF, {"mode": "OPAQUE"}, False),
    "made a fade": (LEAF, {"mode": "BLEND"}, False),
    "a hole moved": (LEAF, {"image": pattern(right_half)}, False),
    "a hole grown": (LEAF, {"image": pattern(lambda u, v: u < 0.48)}, False),
    "fainter": (MIST, {"alpha": 0.9}, False),
    "fading the other way": (MIST, {"corners": (0, 1)}, False),
    "repainted": (LEAF, {"image": pattern(left_half, (200, 9, 9), (5, 5, 99))}, True),
    "tinted": (MIST, {"colour": (1, 0, 0)}, True),
    "given an opaque texture": (MIST, {"image": pattern(lambda u, v: 1)}, True),
    "alpha that is not used": ({}, {"image": pattern(left_half), "corners": 0.5}, True),
}


def model(card):
    return Glb.parse(Cards().card(**card).to_bytes())


@pytest.mark.parametrize("change", CHANGES)
def test_only_a_change_of_alpha_bakes_again_and_leaves_an_old_bake_unfit(change):
    card, edit, is_same = CHANGES[change]
    before, after = model(card), model(card | edit)
    assert (shape_digest(before) == shape_digest(after)) is is_same
    assert are_alike(measures(after), measures(before)) is is_same


def test_a_bake_of_the_first_release_still_fits_its_props():
    recorded = measures(model(LEAF))[:OUTLINE_MEASURES]
    assert are_alike(measures(model(LEAF)), recorded)
    assert not are_alike(measures(model(LEAF | {"side": 2})), recorded)
