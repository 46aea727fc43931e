"""The build's icons and logos, at any size."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO

from PIL import Image

from nightcat.session.assets import Assets
from nightcat.session.build import REBUILD, AssetError
from nightcat.ui.backend import ImageName


class Images:
    """Reads every file at once: a later build may replace one before it is first shown."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._files: dict[ImageName, bytes] = {}
        for file in sorted(assets.names()):
            if found := re.fullmatch(r"images/(.+)\.png", file):
                with _reading(found[1]):
                    Image.open(BytesIO(self._bytes_of(found[1])), formats=["PNG"]).verify()

    def get(self, name: ImageName, size: tuple[int, int] | None = None) -> Image.Image:
        with _reading(name):
            return _decoded(self._bytes_of(name), size)

    def _bytes_of(self, name: ImageName) -> bytes:
        if name not in self._files:
            self._files[name] = self._assets.file(f"images/{name}.png").read_bytes()
        return self._files[name]


@contextmanager
def _reading(name: ImageName) -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise AssetError(f"images/{name}.png is damaged: it is not a PNG. {REBUILD}") from error


@lru_cache(maxsize=64)
def _decoded(file: bytes, size: tuple[int, int] | None) -> Image.Image:
    image = Image.open(BytesIO(file), formats=["PNG"]).convert("RGBA")
    if size is None:
        return image
    # Hamming shrinks without the halo that the others leave, but enlarges in blocks.
    shrinking = size[0] < image.width
    return image.resize(size, Image.Resampling.HAMMING if shrinking else Image.Resampling.BICUBIC)
