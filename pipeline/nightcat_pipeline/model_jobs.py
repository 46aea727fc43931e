"""Plans the characters and props."""

from dataclasses import replace
from pathlib import Path

from nightcat_blend.catalogue import MODELS, Model
from nightcat_blend.job import Job
from nightcat_blend.specs import GeneratorSpec, OverrideSpec
from nightcat_pipeline.engine.contracts import MOST_BONES
from nightcat_pipeline.overrides import find_overrides


def model_jobs(overrides: Path | None) -> list[Job]:
    files = find_overrides(overrides)
    return [
        override_job(model, files[name]) if name in files else generator_job(model)
        for name, model in MODELS.items()
    ]


def generator_job(model: Model) -> Job:
    spec = generator_spec(model)
    return Job(
        name=f"model:{model.name}",
        module="nightcat_blend.model_job",
        outputs={"model.glb": f"models/{model.name}.glb"},
        spec=spec,
        sections=(model.section,),
        loads=(spec.generator,),
    )


def override_job(model: Model, file: Path) -> Job:
    return replace(
        generator_job(model),
        module="nightcat_blend.overrides.job",
        spec=override_spec(model),
        loads=(),
        override=file,
    )


def generator_spec(model: Model) -> GeneratorSpec:
    return GeneratorSpec(f"nightcat_blend.models.{model.generator}", model.variant)


def override_spec(model: Model) -> OverrideSpec:
    return OverrideSpec(
        name=model.name,
        section=model.section,
        triangles=model.triangles,
        bones=MOST_BONES,
        clips=model.clips,
        parts=model.parts,
        centred=model.centred,
    )
