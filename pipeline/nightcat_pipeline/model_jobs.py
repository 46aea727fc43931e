"""Plans the characters and props."""

from pathlib import Path

from nightcat_blend.catalogue import MODELS, Model
from nightcat_blend.job import Job


def model_jobs(overrides: Path | None) -> list[Job]:
    return [generator_job(model) for model in MODELS.values()]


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
