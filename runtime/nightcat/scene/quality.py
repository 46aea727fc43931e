"""What each `--quality` turns on."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Quality:
    msaa: int
    resolution: float
    """The scene's share of the window's width and height. The interface always has all."""
    shadow_pixels: int
    """The side of the characters' moon shadow map."""
    detail_distance: float
    """From where the camera stands in a wide window. Scenery beyond it has plainer pieces."""
    mist: bool
    """Whether it floats above the floor, which takes a second look-up. Otherwise it lies flat."""
    least_gloss: float
    """A chunk with nothing as glossy as this is drawn with no gleam, which is quicker."""


QUALITIES = {
    "low": Quality(
        msaa=0, resolution=0.5, shadow_pixels=192, detail_distance=0, mist=False, least_gloss=inf
    ),
    "medium": Quality(
        msaa=4, resolution=1, shadow_pixels=384, detail_distance=24, mist=False, least_gloss=0.3
    ),
    "high": Quality(
        msaa=8, resolution=1, shadow_pixels=768, detail_distance=inf, mist=True, least_gloss=0
    ),
}
