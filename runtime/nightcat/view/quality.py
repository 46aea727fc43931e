"""What each `--quality` turns on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    msaa: int
    shadow_pixels: int
    """The side of the characters' moon shadow map."""
    mist: bool
    gloss: bool


QUALITIES = {
    "low": Quality(msaa=0, shadow_pixels=192, mist=False, gloss=False),
    "medium": Quality(msaa=4, shadow_pixels=384, mist=True, gloss=True),
    "high": Quality(msaa=8, shadow_pixels=768, mist=True, gloss=True),
}
