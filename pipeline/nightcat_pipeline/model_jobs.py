"""Plans the characters and props."""

from dataclasses import replace

from nightcat_blend.job import Job
from nightcat_blend.specs import GeneratorSpec, OverrideSpec
from nightcat_blend.style.reader import changed
from nightcat_blend.style.section import Style
from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.catalogue import PROP_TRIANGLES, Model, family_of, models_with
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.contracts import MOST_BONES

LONGEST_STRIDE = 1.6
"""Of a generated model's size. With a longer one its legs would be stretched to reach."""


def model_jobs(theme: ThemeStyle) -> list[Job]:
    # A theme's tree.glb is a tree, and has that section's size. Its statue.glb has no section.
    own = [Model(name, "", family_of(name), PROP_TRIANGLES) for name in theme.scenery.props]
    jobs = []
    for model in (*models_with(theme.scenery.kit).values(), *own):
        job = generator_job(model, theme.style)
        if file := theme.models.get(model.name):
            spec = override_spec(model, theme.style)
            module = "nightcat_blend.overrides.job"
            job = Job(job.name, module, job.outputs, spec, override=file)
        elif theme.style.models.get(model.name, {}).get("clips"):
            raise UserError(
                f"{_table(model)} has clips, which chooses among the actions of a hand-made file, "
                f"but the {model.name} is generated. Remove clips, or put {model.name}.glb beside "
                "the theme.toml that has it. If the style file has it, use the overrides folder."
            )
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
    resized = {"size": settings["size"]} if "size" in settings else {}
    if resized and (stride := style.values.get(model.section, {}).get("stride")):
        resized["stride"] = min(stride, LONGEST_STRIDE * resized["size"])
        if run_stride := style.values[model.section].get("run_stride"):
            resized["run_stride"] = run_stride * resized["stride"] / stride
    return replace(job, style=changed(style, {model.section: resized}))


def override_spec(model: Model, style: Style) -> OverrideSpec:
    settings = style.models.get(model.name, {})
    usual = style.values.get(model.section, {}).get("size")
    return OverrideSpec(
        name=model.name,
        size=settings.get("size", usual),
        triangles=model.triangles,
        bones=MOST_BONES,
        clips=model.clips,
        parts=model.parts,
        centred=model.centred,
        turn=settings.get("turn", 0.0),
        actions=settings.get("clips", {}),
        table=_table(model),
        size_table=f"[{model.section}]" if usual and "size" not in settings else _table(model),
    )


def _table(model: Model) -> str:
    """A variant's settings may be its family's."""
    names = dict.fromkeys([model.name, family_of(model.name)])
    return " or ".join(f"[models.{name}]" for name in names)
