"""Plans the .blend files that `nightcat-assets open` writes, and starts Blender on one."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

from nightcat_blend.job import Input, Job
from nightcat_blend.specs import GeneratorSpec, LevelBlendSpec, ModelBlendSpec
from nightcat_blend.style.section import Style
from nightcat_maze.catalogue import MODELS, Model
from nightcat_maze.level import CHASER, FISH, GATE, LANDMARK, SIGN, SPIKES, START
from nightcat_maze.scenery.dressing import lamp_in, prop_in
from nightcat_maze.scenery.lighting import lighting_of
from nightcat_maze.scenery.terrain import cells_of, chunks
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.space import CELL_SIZE, cell_centre, to_z_up
from nightcat_pipeline.model_jobs import generator_job, override_spec

OPENED = "opened.blend"
_ACTORS = {
    "night-cat": {CHASER: "cat", FISH: "fish", GATE: "gate"},
    "ghost-maze": {
        CHASER: "blinky",
        LANDMARK: "inky",
        SPIKES: "spikes",
        SIGN: "signpost",
        GATE: "crypt_exit",
    },
    "maze-escape": {CHASER: "hole_large", GATE: "portal"},
}
"""What each game puts on its markers."""
_FLOATING_HEIGHT = 0.8


def model_blend_job(model: Model, style: Style) -> Job:
    job = generator_job(model, style)
    assert isinstance(job.spec, GeneratorSpec)
    return replace(
        job,
        name=f"open:{model.name}",
        module="nightcat_blend.overrides.model_blend",
        outputs={OPENED: OPENED},
        spec=ModelBlendSpec(job.spec, override_spec(model, style), model.section),
    )


def level_blend_job(slug: str, themed: ThemedLevel) -> Job:
    level = themed.level
    scene = f"levels/{slug}/level.glb"
    cells = [cell for chunk in chunks(level) for cell in cells_of(chunk)]
    lamps = filter(None, (lamp_in(level, cell) for cell in cells))
    models = {prop.model for cell in cells if (prop := prop_in(themed, cell))}
    actors = {START: "ghost", **_ACTORS.get(level.mode, {})}
    models |= {model for marker, model in actors.items() if level.find(marker)}
    theme = lighting_of(level)
    width, depth = level.width * CELL_SIZE, level.height * CELL_SIZE
    return Job(
        name=f"open:{slug}",
        module="nightcat_blend.overrides.level_blend",
        outputs={OPENED: OPENED},
        spec=LevelBlendSpec(
            name=slug,
            scene=scene,
            middle=to_z_up(width / 2, depth / 2),
            span=max(width, depth),
            actors=[
                (model, to_z_up(*cell_centre(cell), _FLOATING_HEIGHT * MODELS[model].centred))
                for marker, model in actors.items()
                for cell in level.find(marker)
            ],
            light=theme.light,
            moonlit=theme.moonlit,
            lamps=[
                (lamp.layer.name.lower(), to_z_up(lamp.x, lamp.z, lamp.height)) for lamp in lamps
            ],
        ),
        sections=("bake", theme.light),
        inputs=(Input(scene), *(Input(f"models/{name}.glb") for name in sorted(models))),
    )


def find_blender() -> str | None:
    """The application, which the `bpy` that builds the assets is not."""
    if chosen := os.environ.get("BLENDER"):
        return shutil.which(chosen)
    windows = Path(os.environ.get("PROGRAMFILES", "/"), "Blender Foundation")
    candidates = ["blender", "/Applications/Blender.app/Contents/MacOS/Blender"]
    candidates += [str(path) for path in sorted(windows.glob("*/blender.exe"), reverse=True)]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(blender: str, path: Path) -> None:
    """Blender outlives this command, and the terminal."""
    subprocess.Popen(
        [blender, str(path.absolute())],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
