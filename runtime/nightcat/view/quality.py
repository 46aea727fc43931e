"""What each `--quality` turns on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    msaa: int
    resolution: float
    """The scene's share of the window's width and height. The interface always has all."""
    shadow_pixels: int
    """The side of the characters' moon shadow map."""
    mist: bool
    gloss: bool


QUALITIES = {
    "low": Quality(msaa=0, resolution=1, shadow_pixels=192, mist=False, gloss=False),
    "medium": Quality(msaa=4, resolution=1, shadow_pixels=384, mist=True, gloss=True),
    "high": Quality(msaa=8, resolution=1, shadow_pixels=768, mist=True, gloss=True),
}
