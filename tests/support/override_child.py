"""Makes every artist's file and converts it, all in one Blender: `python -m ... FOLDER`."""

import json
import os
import sys
from pathlib import Path

from nightcat_blend import model_job
from nightcat_blend.job import Work
from nightcat_blend.overrides.job import run
from nightcat_blend.style.reader import load_style
from nightcat_maze.errors import UserError
from nightcat_pipeline.model_jobs import model_jobs
from support import override_scenes
from support.art_themes import theme_in


def convert(folder):
    [job] = [job for job in model_jobs(theme_in(folder)) if job.override]
    out = folder / "out"
    out.mkdir()
    work = Work(job.spec, load_style().only(job.sections), out, override=job.override)
    error = None
    try:
        run(work)
    except UserError as refusal:
        error = str(refusal)
    linked = [str(path) for path in work.linked]
    return {"file": str(job.override), "error": error, "notes": work.notes, "linked": linked}


def generate(folder):
    """A generated character and prop, each resized and turned."""
    text = "[models.cat]\nsize = 1.6\nturn = 90\n[models.fish]\nsize = 2\nturn = 90"
    for job in model_jobs(theme_in(folder, text)):
        if job.spec.turn:
            model_job.run(Work(job.spec, job.style, folder))
            (folder / "model.glb").rename(folder / f"{job.name.removeprefix('model:')}.glb")


if __name__ == "__main__":
    root = Path(sys.argv[1])
    results = {}
    for case in override_scenes.MAKERS:
        override_scenes.make(case, root / case)
        results[case] = convert(root / case)
    generate(root / "generated")
    (root / "results.json").write_text(json.dumps(results))
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
