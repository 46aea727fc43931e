"""The jobs that turn a level into a lit scene."""

from dataclasses import dataclass
from functools import cache, partial

from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.job import Input, Job
from nightcat_maze.scenery.dressing import prop_in
from nightcat_maze.scenery.lightmap import lightmap_name
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import Chunk, Cover, cells_of, chunks
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.scenery.tiling import SCENES, pieces
from nightcat_pipeline.level_scene import OUTPUT, SceneSpec, describe_chunk


@dataclass(frozen=True)
class Preset:
    texels: int
    """Along a cell's side, in the maze."""
    outdoor_texels: int
    samples: int
    more_samples: int


PRESETS = {
    "draft": Preset(texels=12, outdoor_texels=6, samples=5, more_samples=0),
    "standard": Preset(texels=24, outdoor_texels=12, samples=8, more_samples=32),
    "final": Preset(texels=36, outdoor_texels=18, samples=96, more_samples=192),
}


def level_jobs(slug: str, themed: ThemedLevel, quality: str) -> list[Job]:
    """Their inputs and style are the root theme's, until the level's theme has adopted them."""
    prop_at = cache(partial(prop_in, themed))
    around = {chunk: Neighbourhood.of(themed, chunk, prop_at) for chunk in chunks(themed.level)}

    def scene_job(name: str, file: str, held: list[Chunk]) -> Job:
        standing = {c: list(filter(None, map(prop_at, cells_of(c)))) for c in held}
        spec = SceneSpec([describe_chunk(c, pieces(themed, c), standing[c]) for c in held])
        module, outputs = "nightcat_pipeline.level_scene", {OUTPUT: f"levels/{slug}/{file}"}
        return Job(f"level:{slug}:{name}", module, outputs, spec, needs_blender=False)

    inner = [chunk for chunk in around if any(themed.level.contains(*c) for c in cells_of(chunk))]
    outer = sorted(around.keys() - inner)
    return [
        scene_job("scene", SCENES[0], inner),
        scene_job("outskirts", SCENES[1], outer),
        *(_bake_job(slug, chunk, near, PRESETS[quality]) for chunk, near in around.items()),
    ]


def texels_of(around: Neighbourhood, preset: Preset) -> int:
    has_maze = around.cells(Cover.WALL, border=0) or around.cells(Cover.FLOOR, border=0)
    return preset.texels if has_maze else preset.outdoor_texels


def _bake_job(slug: str, chunk: Chunk, around: Neighbourhood, preset: Preset) -> Job:
    models = sorted({prop.model for prop in around.props})
    return Job(
        f"level:{slug}:light:{chunk[0]},{chunk[1]}",
        "nightcat_blend.bake.chunk",
        {"light.png": f"levels/{slug}/{lightmap_name(chunk)}"},
        spec=BakeSpec(around, texels_of(around, preset), preset.samples, preset.more_samples),
        sections=("bake",),
        inputs=tuple(Input(f"models/{name}.glb", shape_only=True) for name in models),
        uses_device=True,
    )
