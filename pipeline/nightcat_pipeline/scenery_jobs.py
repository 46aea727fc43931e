"""The jobs that make the kit and turn a level into a lit scene."""

from dataclasses import dataclass

from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.job import Input, Job
from nightcat_blend.specs import KitSpec
from nightcat_blend.style.section import Style
from nightcat_maze.level import Level
from nightcat_maze.scenery.dressing import props
from nightcat_maze.scenery.lightmap import lightmap_name
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import Chunk, Cover, chunks
from nightcat_maze.scenery.themes import CRYPT, GRAVEYARD, theme_of
from nightcat_maze.scenery.tiling import pieces
from nightcat_pipeline.level_scene import SceneSpec, describe_chunk


@dataclass(frozen=True)
class Preset:
    texels: int
    """Along a cell's side, in the maze."""
    outdoor_texels: int
    samples: int


PRESETS = {
    "draft": Preset(texels=12, outdoor_texels=6, samples=4),
    "standard": Preset(texels=24, outdoor_texels=12, samples=16),
    "final": Preset(texels=36, outdoor_texels=18, samples=96),
}
KIT_SECTIONS = {GRAVEYARD.kit: ("wall", "cap", "floor"), CRYPT.kit: ("crypt",)}


def kit_jobs() -> list[Job]:
    return [
        Job(
            f"model:{name}",
            "nightcat_blend.kit.export",
            {"near.glb": f"models/{name}.glb", "far.glb": f"models/{name}_far.glb"},
            spec=KitSpec(name),
            sections=sections,
        )
        for name, sections in KIT_SECTIONS.items()
    ]


def level_jobs(slug: str, level: Level, style: Style, quality: str) -> list[Job]:
    bakes = [_bake_job(slug, level, chunk, PRESETS[quality]) for chunk in chunks(level)]
    return [_scene_job(slug, level), *bakes]


def _scene_job(slug: str, level: Level) -> Job:
    kit = f"models/{theme_of(level).kit}.glb"
    described = [describe_chunk(c, pieces(level, c), props(level, c)) for c in chunks(level)]
    return Job(
        f"level:{slug}:scene",
        "nightcat_pipeline.level_scene",
        {"level.glb": f"levels/{slug}/level.glb"},
        spec=SceneSpec(kit, described),
        inputs=(Input(kit),),
        needs_blender=False,
    )


def _bake_job(slug: str, level: Level, chunk: Chunk, preset: Preset) -> Job:
    around = Neighbourhood.of(level, chunk)
    has_maze = around.cells(Cover.WALL, border=0) or around.cells(Cover.FLOOR, border=0)
    models = sorted({prop.model for prop in around.props})
    return Job(
        f"level:{slug}:light:{chunk[0]},{chunk[1]}",
        "nightcat_blend.bake.chunk",
        {"light.png": f"levels/{slug}/{lightmap_name(chunk)}"},
        spec=BakeSpec(around, preset.texels if has_maze else preset.outdoor_texels, preset.samples),
        sections=("bake",),
        inputs=tuple(Input(f"models/{name}.glb", shape_only=True) for name in models),
        uses_device=True,
    )
