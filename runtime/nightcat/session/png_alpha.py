"""The alpha of a built model's texture. Only a back end has an image library."""

import struct
import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

_CHUNK, _HEADER = struct.Struct(">I4s"), struct.Struct(">16xIIBBxxB")
_SIGNATURE_BYTES, _CHECKSUM_BYTES = 8, 4
_CHANNELS = {4: 2, 6: 4}
"""By PNG's number for each kind of picture that has an alpha channel."""
LONGEST_SIDE = 4096


@lru_cache(maxsize=32)
def png_alpha(png: bytes) -> NDArray[np.uint8] | None:
    """From the top row down, or None if it is opaque. Raises one of `glb.MALFORMED`."""
    width, height, bits, kind, interlaced = _HEADER.unpack_from(png)
    if kind not in _CHANNELS:
        return None
    if interlaced or not 0 < min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise ValueError("a texture is not as a build writes it")
    sample = bits // 8
    pixel = _CHANNELS[kind] * sample
    try:
        data = zlib.decompressobj().decompress(_packed(png), height * (1 + width * pixel))
    except zlib.error as error:
        raise ValueError("a texture is damaged") from error
    rows = np.frombuffer(data, np.uint8).reshape(height, 1 + width * pixel)
    # Each byte of a pixel is filtered apart from the others, so the colours can be passed over.
    alpha = _unfiltered(rows[:, 1 + pixel - sample :: pixel], rows[:, 0])
    return None if alpha.min() == 255 else alpha


def _packed(png: bytes) -> bytes:
    parts, start = [], _SIGNATURE_BYTES
    while start < len(png):
        length, name = _CHUNK.unpack_from(png, start)
        start += _CHUNK.size
        if name == b"IDAT":
            parts.append(png[start : start + length])
        start += length + _CHECKSUM_BYTES
    return b"".join(parts)


def _unfiltered(stored: NDArray[np.uint8], filters: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A value is told from those to its left and above it, so a diagonal is done at a time."""
    height, width = stored.shape
    padded = np.pad(stored, ((1, 0), (1, 0))).astype(np.int16)
    flat = padded.ravel()
    for diagonal in range(height + width - 1):
        top, end = max(0, diagonal - width + 1), min(height, diagonal + 1)
        first = (top + 1) * width + diagonal + 2
        own, left, up, corner = (
            flat[first - back :: width][: end - top] for back in (0, 1, width + 1, width + 2)
        )
        to_left, to_up, to_corner = (
            abs(up - corner),
            abs(left - corner),
            abs(left + up - 2 * corner),
        )
        nearest = np.where(to_up <= to_corner, up, corner)
        nearest = np.where(to_left <= np.minimum(to_up, to_corner), left, nearest)
        own += np.choose(filters[top:end], (0 * left, left, up, (left + up) >> 1, nearest))
        own &= 255
    return padded[1:, 1:].astype(np.uint8)
