"""Plans the kits: the generated ones, and the parts that a theme has made by hand."""

from nightcat_blend.job import Job
from nightcat_blend.kit.handmade.spec import PartBlendSpec, PartSpec
from nightcat_blend.specs import KitSpec, kit_module
from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.catalogue import KIT_PARTS, KITS
from nightcat_maze.scenery.themes import part_model

KIT_SECTIONS = {kit: (kit,) for kit in KITS.values()} | {
    KITS["graveyard"]: ("wall", "cap", "floor")
}


def kit_jobs(theme: ThemeStyle) -> list[Job]:
    return [
        *(generated_kit_job(name) for name in KIT_SECTIONS),
        *(
            _part_job(part, variant, name, theme)
            for part in KIT_PARTS
            for variant, name in enumerate(theme.part_files(part))
        ),
    ]


def generated_kit_job(name: str) -> Job:
    return Job(
        f"model:{name}",
        "nightcat_blend.kit.export",
        {"near.glb": f"models/{name}.glb", "far.glb": f"models/{name}_far.glb"},
        spec=KitSpec(name),
        sections=KIT_SECTIONS[name],
        loads=(kit_module(name),),
    )


def part_blend_job(part: str, theme: ThemeStyle) -> Job:
    """Writes the part as the theme now has it, to be edited. Of several variants, the first."""
    kit, name = theme.scenery.kit, next(iter(theme.part_files(part)), part)
    return Job(
        f"open:{part}",
        "nightcat_blend.kit.handmade.blend",
        {"opened.blend": "opened.blend"},
        spec=PartBlendSpec(part, kit, _turn(name, theme)),
        sections=KIT_SECTIONS[kit],
        loads=(kit_module(kit),),
        style=theme.style.only(KIT_SECTIONS[kit]),
        override=theme.models.get(name),
    )


def _part_job(part: str, variant: int, name: str, theme: ThemeStyle) -> Job:
    stops_short = part in ("wall", "corner") and not theme.part_files("top")
    return Job(
        f"model:{name}",
        "nightcat_blend.kit.handmade.job",
        {"part.glb": f"models/{part_model(part, variant)}.glb"},
        spec=PartSpec(part, _turn(name, theme), stops_short),
        override=theme.models[name],
    )


def _turn(name: str, theme: ThemeStyle) -> float:
    return float(theme.style.models.get(name, {}).get("turn", 0))
