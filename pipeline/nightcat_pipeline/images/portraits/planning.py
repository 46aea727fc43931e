"""Which images show which models, and when a drawing no longer looks like its model."""

from dataclasses import replace

from msgspec.structs import asdict

from nightcat_blend.job import Input, Job
from nightcat_blend.style.section import Style
from nightcat_blend.style.themes import ThemeStyle
from nightcat_maze.catalogue import MODELS
from nightcat_pipeline.engine.content import canonical, short_digest
from nightcat_pipeline.images.portraits.job import PortraitSpec, Subject
from nightcat_pipeline.images.render import ImageSpec

DRAWINGS = {
    "cat": ("9453e6368663198d", "cat_icon cat_badge emblem_caught"),
    "ghost": (
        "260d4d94e284f609",
        "ghost_icon emblem_escaped emblem_got_out emblem_dawn cover_ghost_maze"
        " player_1 player_2 player_3",
    ),
    "fish": ("3bc50ea0d9fdc9b9", "fish_icon"),
    "gate": ("cf49f556b0242a06", "gate_icon gate_badge"),
    "blinky": ("1740ba8bb31680be", "blinky_icon cover_ghost_maze"),
    "inky": ("15b04e02c192cf20", "inky_icon"),
    "signpost": ("1f4ebbd72ddea61a", "signpost_icon"),
    "spikes": ("344c08fb64e0739e", "spikes_icon"),
    "crypt_exit": ("f6cf4a8696f616bf", "door_icon"),
    "hole_large": ("5a022e357c614d46", "black_hole"),
    "portal": ("9d795b6715870993", "portal_icon emblem_freed"),
    "spinach": ("6e2e60a32d56d607", "spinach_icon"),
    "carrot": ("504ccf55e9382008", "carrot_icon"),
    "sword": ("03404d5fe5412377", "sword_icon"),
    "ice": ("3c3fed2fc8759744", "ice_icon"),
    "poop": ("567976ae48eb80dc", "poop_icon"),
    "wine": ("0faf2e83d119bee7", "wine_icon"),
    "golden_fish": ("aae9fac1ff6bd5a2", "golden_fish_icon"),
    "bones": ("64585d7ae1d2ade8", "bones_icon"),
    "yarn": ("1dfefbd5b309340c", "yarn_icon"),
    "grate": ("bb6702b956d24f76", "grate_icon"),
    "flap": ("e349a43fd1110fa0", "flap_icon"),
    "beacon": ("2c463c9f96e68606", "beacon_icon"),
    "sleeper": ("f32dfff87fe4dd9b", "sleeper_icon"),
    "ambusher": ("b488f4fc563dc3e8", "ambusher_icon"),
    "night_cat": ("1f5ba65b7a74620c", "night_cat_icon"),
}
"""For each model, the `look_of` it that was drawn, and the images that show it. Logos stay drawn.

The look is written out because an artist may edit the shipped style itself.
"""
_UNSEEN_KEYS = ("size", "stride", "run_stride", "spin", "hover", "rim")
"""A portrait would not show these."""


def look_of(model: str, style: Style) -> str:
    """A hash of the style's keys that decide what a generated model looks like."""
    table = style.values[MODELS[model].section]
    return short_digest(canonical({k: v for k, v in table.items() if k not in _UNSEEN_KEYS}))


def with_portraits(job: Job, theme: ThemeStyle) -> Job:
    """An image's job, made to render each model in it that is not the one that was drawn."""
    assert isinstance(job.spec, ImageSpec)
    subjects = tuple(
        _subject(model, theme)
        for model, (look, images) in DRAWINGS.items()
        if job.spec.name in images.split()
        and (model in theme.models or look_of(model, theme.style) != look)
    )
    if job.override or not subjects:
        return job
    return replace(
        job,
        module="nightcat_pipeline.images.portraits.job",
        spec=PortraitSpec(**asdict(job.spec), subjects=subjects),
        inputs=tuple(Input(subject.file) for subject in subjects),
    )


def _subject(model: str, theme: ThemeStyle) -> Subject:
    # A file is turned to make it face south. A generated model faced south until it was turned.
    turn = 0.0 if model in theme.models else theme.style.models.get(model, {}).get("turn", 0.0)
    return Subject(model, f"models/{model}.glb", bool(MODELS[model].clips), turn)
