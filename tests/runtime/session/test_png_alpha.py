import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from nightcat.session.glb import MALFORMED
from nightcat.session.png_alpha import png_alpha


def noise(width, height, kind=6, bits=8):
    """Any bytes are a picture, once each row begins with the number of a filter."""
    rng = np.random.default_rng(width)
    rows = rng.integers(0, 256, (height, 1 + width * {2: 3, 4: 2, 6: 4}[kind] * bits // 8), "u1")
    rows[:, 0] = rng.permutation(height) % 5
    packed = zlib.compress(rows.tobytes())
    header = struct.pack(">IIBBxxx", width, height, bits, kind)
    chunks = b"IHDR" + header, b"IDAT" + packed[:9], b"IDAT" + packed[9:], b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (40, 23), (17, 60)])
@pytest.mark.parametrize(("kind", "bits"), [(6, 8), (4, 8), (6, 16)])
def test_it_reads_what_pillow_does_under_every_filter(size, kind, bits):
    png = noise(*size, kind, bits)
    assert np.array_equal(png_alpha(png), Image.open(io.BytesIO(png)).getchannel("A"))


def test_a_picture_with_no_alpha_has_none():
    assert png_alpha(noise(4, 4, kind=2)) is None


@pytest.mark.parametrize("spoil", [lambda png: png[:90], lambda png: png[:41] + b"!" + png[42:]])
def test_a_damaged_one_is_refused_like_a_damaged_model(spoil):
    with pytest.raises(MALFORMED):
        png_alpha(spoil(noise(8, 8)))
