"""Tells a lightmap that a bake left blank from one that is rightly dark."""

import io
from collections.abc import Mapping

from PIL import Image

from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.job import Job
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import CHUNK_CELLS
from nightcat_maze.scenery.themes import Layer
from nightcat_maze.space import CELL_SIZE

_CHUNK_SIDE = CHUNK_CELLS * CELL_SIZE


def blank_layers(job: Job, files: Mapping[str, bytes]) -> list[str]:
    """A sentence for each layer that a bake must light and did not. `files` is by place."""
    if not isinstance(job.spec, BakeSpec):
        return []
    [place] = job.outputs.values()
    ranges = Image.open(io.BytesIO(files[place]), formats=["PNG"]).getextrema()
    return [
        f"{place} is blank in its {layer.name.lower()} layer, though a light of that layer shines "
        "there. Check that no hand-made prop encloses the light."
        for layer in sorted(_lit(job.spec.neighbourhood))
        if ranges[layer] == (0, 0)
    ]


def _lit(around: Neighbourhood) -> set[Layer]:
    """A lamp in the next chunk does not count: a wall may stand between."""
    inside = [n for n in around.lamps if 0 <= n.x < _CHUNK_SIDE and 0 <= n.z < _CHUNK_SIDE]
    return {lamp.layer for lamp in inside} | ({Layer.MOON} if around.moonlit else set())
