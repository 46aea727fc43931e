"""The PSNR of a build's night-cat lightmaps, against the same bakes at 512 samples."""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from PIL import Image

from nightcat_blend.bake import chunk
from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.job import Work
from nightcat_maze.scenery.lightmap import texel_box
from nightcat_pipeline.engine.plan import plan_build

REFERENCE_SAMPLES = 512
CHUNKS = ("2,2", "3,3")
"""The middle of the maze, and the corner with the gate."""


def texels(path: Path) -> NDArray[np.float64]:
    return np.asarray(Image.open(path).convert("RGB"), dtype=np.float64) / 255


def main(build: Path, scratch: Path) -> None:
    plan = plan_build(("night-cat",), quality="standard")
    errors = []
    for job in plan.chosen:
        if isinstance(job.spec, BakeSpec) and job.name.endswith(CHUNKS):
            inputs = {given.path: build / given.place for given in job.inputs}
            style = job.style or plan.style
            chunk.run(
                Work(
                    replace(job.spec, samples=REFERENCE_SAMPLES, more_samples=0),
                    style,
                    scratch,
                    inputs,
                )
            )
            error = texels(scratch / "light.png") - texels(build / job.outputs["light.png"])
            # Only texels on a surface count: the black between them would flatter the figure.
            for patch in job.spec.neighbourhood.patches():
                errors.append(error[texel_box(patch, job.spec.texels)].ravel())
    print(json.dumps({"psnr": -10 * np.log10(np.mean(np.concatenate(errors) ** 2))}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
