"""Plans the characters and props."""

from dataclasses import replace

from nightcat_blend.job import Job
from nightcat_blend.specs import GeneratorSpec, OverrideSpec
from nightcat_blend.style.reader import changed
from nightcat_blend.style.section import Style
from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.catalogue import MODELS, PROP_TRIANGLES, Model, family_of
from nightcat_pipeline.engine.contracts import MOST_BONES


def model_jobs(theme: ThemeStyle) -> list[Job]:
    # A theme's tree.glb is a tree, and has that section's size. Its statue.glb has no section.
    own = [Model(name, "", family_of(name), PROP_TRIANGLES) for name in theme.scenery.props]
    jobs = []
    for model in (*MODELS.values(), *own):
        job = generator_job(model, theme.style)
        if file := theme.models.get(model.name):
            spec = override_spec(model, theme.style)
            module = "nightcat_blend.overrides.job"
            job = Job(job.name, module, job.outputs, spec, override=file)
        jobs.append(job)
    return jobs


def generator_job(model: Model, style: Style) -> Job:
    settings = style.models.get(model.name, {})
    spec = GeneratorSpec(
        f"nightcat_blend.models.{model.generator}", model.variant, settings.get("turn", 0.0)
    )
    job = Job(
        name=f"model:{model.name}",
        module="nightcat_blend.model_job",
        outputs={"model.glb": f"models/{model.name}.glb"},
        spec=spec,
        sections=(model.section,),
        loads=(spec.generator,),
    )
    size = {model.section: {"size": settings["size"]}} if "size" in settings else {}
    return replace(job, style=changed(style, size))


def override_spec(model: Model, style: Style) -> OverrideSpec:
    settings = style.models.get(model.name, {})
    return OverrideSpec(
        name=model.name,
        size=settings.get("size", style.values.get(model.section, {}).get("size")),
        triangles=model.triangles,
        bones=MOST_BONES,
        clips=model.clips,
        parts=model.parts,
        centred=model.centred,
        turn=settings.get("turn", 0.0),
        actions=settings.get("clips", {}),
    )
