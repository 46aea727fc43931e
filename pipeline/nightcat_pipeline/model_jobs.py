"""Plans the characters and props."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from nightcat_blend.catalogue import MODELS, Model
from nightcat_blend.job import Job
from nightcat_pipeline.engine.contracts import MOST_BONES
from nightcat_pipeline.overrides import find_overrides


def model_jobs(overrides: Path | None) -> list[Job]:
    files = find_overrides(overrides)
    return [
        override_job(model, files[name]) if name in files else generator_job(model)
        for name, model in MODELS.items()
    ]


def generator_job(model: Model) -> Job:
    generator = f"nightcat_blend.models.{model.generator}"
    return Job(
        name=f"model:{model.name}",
        module="nightcat_blend.model_job",
        outputs={"model.glb": f"models/{model.name}.glb"},
        spec={"generator": generator, "variant": model.variant},
        sections=(model.section,),
        loads=(generator,),
    )


def override_job(model: Model, file: Path) -> Job:
    return replace(
        generator_job(model),
        module="nightcat_blend.overrides.job",
        spec=contract(model),
        loads=(),
        override=file,
    )


def contract(model: Model) -> dict[str, Any]:
    """What a hand-made version must be made to meet, as plain JSON."""
    return {
        "name": model.name,
        "section": model.section,
        "triangles": model.triangles,
        "bones": MOST_BONES,
        "clips": list(model.clips),
        "parts": list(model.parts),
        "centred": model.centred,
    }
