"""What each `--quality` turns on."""

from math import inf

from nightcat.scene.backend import Quality

QUALITIES = {
    "low": Quality(
        msaa=0, resolution=0.5, shadow_pixels=192, detail_distance=0, mist=False, gloss=False
    ),
    "medium": Quality(
        msaa=4, resolution=1, shadow_pixels=384, detail_distance=29, mist=True, gloss=True
    ),
    "high": Quality(
        msaa=8, resolution=1, shadow_pixels=768, detail_distance=inf, mist=True, gloss=True
    ),
}
