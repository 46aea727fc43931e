"""The job that generates one character or prop."""

import importlib

from nightcat_blend.job import Work
from nightcat_blend.scene import export_glb, reset_scene

OUTPUT = "model.glb"


def run(work: Work) -> None:
    generate(work)
    export_glb(work.out / OUTPUT)


def generate(work: Work) -> None:
    """Leave the model that the spec's `generator` and `variant` name alone in the scene."""
    reset_scene()
    importlib.import_module(work.spec["generator"]).build(work.style, work.spec["variant"])
