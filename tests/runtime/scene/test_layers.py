import numpy as np

from nightcat.scene.layers import without_fringes


def test_an_unseen_texel_takes_the_colour_of_the_nearest_seen_and_keeps_its_alpha():
    texels = np.zeros((13, 27, 4), np.uint8)
    texels[:, :2], texels[:, -2:] = (200, 0, 0, 255), (0, 0, 90, 128)
    filled = without_fringes(texels, texels[..., 3] > 0)
    assert (filled[:, :5, :3] == (200, 0, 0)).all()
    assert (filled[:, -5:, :3] == (0, 0, 90)).all()
    assert (filled[..., 3] == texels[..., 3]).all()
