"""Plans the kits: the generated ones, and the parts that a theme has made by hand."""

from nightcat_blend.job import Job
from nightcat_blend.specs import KitSpec
from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.catalogue import KITS

KIT_SECTIONS = {KITS["graveyard"]: ("wall", "cap", "floor"), KITS["crypt"]: ("crypt",)}


def kit_jobs(theme: ThemeStyle) -> list[Job]:
    return [generated_kit_job(name) for name in KIT_SECTIONS]


def generated_kit_job(name: str) -> Job:
    return Job(
        f"model:{name}",
        "nightcat_blend.kit.export",
        {"near.glb": f"models/{name}.glb", "far.glb": f"models/{name}_far.glb"},
        spec=KitSpec(name),
        sections=KIT_SECTIONS[name],
    )
