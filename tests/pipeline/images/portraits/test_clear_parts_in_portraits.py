import numpy as np
import pytest

from nightcat_pipeline.images.portraits import lighting
from nightcat_pipeline.images.portraits.job import Subject, portrait
from support.cards import Cards, pattern


@pytest.fixture(autouse=True)
def _fewer_pixels(monkeypatch):
    monkeypatch.setattr(lighting, "SIDE", 100)


def reds(**card):
    """Across a red card, before a green one: red's share of the two."""
    model = Cards().card(colour=(1, 0, 0), **card).card(colour=(0, 1, 0), z=-0.01)
    row = np.asarray(portrait(model.to_bytes(), Subject("", "", False, 0)))[50, 20:80] / 255
    light = row[:, :2] ** lighting.GAMMA
    return light[:, 0] / light.sum(axis=1)


def test_a_cut_out_is_solid_or_clear_and_never_between():
    shares = reds(mode="MASK", image=pattern(lambda u, v: 0.4 + 0.2 * (u < 0.5)))
    assert shares[:20].min() > 0.95
    assert shares[-20:].max() < 0.05


def test_vertex_alpha_fades():
    shares = reds(mode="BLEND", corners=(1, 0))
    assert (np.diff(shares[::10]) < -0.05).all()
