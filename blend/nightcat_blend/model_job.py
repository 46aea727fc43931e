"""The job that generates one character or prop."""

import importlib
from math import radians

import bpy
from mathutils import Matrix

from nightcat_blend.job import Work
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_blend.specs import GeneratorSpec
from nightcat_blend.style.section import Style

OUTPUT = "model.glb"


def run(work: Work[GeneratorSpec]) -> None:
    generate(work.spec, work.style)
    export_glb(work.out / OUTPUT)


def generate(spec: GeneratorSpec, style: Style) -> None:
    """Leave the model alone in the scene."""
    reset_scene()
    importlib.import_module(spec.generator).build(style, spec.variant)
    for root in bpy.context.scene.objects if spec.turn else ():
        if root.parent is None:
            root.matrix_basis = Matrix.Rotation(radians(spec.turn), 4, "Z") @ root.matrix_basis
