"""Every image, and the job that makes it."""

from collections.abc import Sequence
from pathlib import Path

from font_fredoka_one import FredokaOne

from nightcat_blend.job import Job
from nightcat_blend.style.themes import ThemeStyle
from nightcat_pipeline.engine.content import short_digest
from nightcat_pipeline.images.letters import LOGO_WIDTH
from nightcat_pipeline.images.painter import ICON_WIDTH
from nightcat_pipeline.images.portraits.planning import with_portraits
from nightcat_pipeline.images.render import OUTPUT, ImageSpec
from nightcat_pipeline.overrides import find_images

PIXELS_A_UNIT = 3
"""In a 4K window."""
ICON, LARGE = (64, 64), (136, 136)
_TABLE: list[tuple[str, tuple[int, int], str]] = [
    ("common", ICON, "heart empty_heart restart pause play left right up down pointer warning"),
    ("common", ICON, "sparkle_icon ghost_icon arrow_rose arrow_gold stick_knob"),
    ("common", ICON, "medal_gold medal_silver medal_bronze medal_none"),
    ("common", LARGE, "stick_base burst hurt_edge"),
    ("night_cat", ICON, "fish_icon cat_icon gate_icon cat_badge gate_badge"),
    ("night_cat", LARGE, "emblem_caught emblem_escaped"),
    ("night_cat", (LOGO_WIDTH, 240), "logo_night_cat"),
    ("ghost_maze", ICON, "flame spent_flame door_icon"),
    ("ghost_maze", ICON, "blinky_icon inky_icon signpost_icon spikes_icon"),
    ("ghost_maze", LARGE, "cover_ghost_maze emblem_got_out emblem_faded"),
    ("ghost_maze", (LOGO_WIDTH, 190), "logo_ghost_maze_lit logo_ghost_maze_unlit"),
    ("maze_escape", ICON, "badge_1 badge_2 badge_3 player_1 player_2 player_3"),
    ("maze_escape", ICON, "portal_icon bubble_tail"),
    ("maze_escape", LARGE, "black_hole emblem_freed"),
    ("maze_escape", (LOGO_WIDTH, 96), "logo_maze_escape"),
    ("items", ICON, "spinach_icon carrot_icon sword_icon ice_icon poop_icon wine_icon"),
    ("nine_lives.signs", ICON, "shade_icon flare_icon oil_drop oil_drop_empty"),
    ("nine_lives.signs", ICON, "star_full star_empty lock_icon eye_open eye_shut"),
    ("nine_lives.things", ICON, "golden_fish_icon bones_icon yarn_icon grate_icon flap_icon"),
    ("nine_lives.things", ICON, "beacon_icon shrine_icon"),
    ("nine_lives.cats", ICON, "sleeper_icon ambusher_icon night_cat_icon"),
    ("nine_lives.titles", LARGE, "emblem_dawn"),
    ("nine_lives.titles", (LOGO_WIDTH, 240), "logo_nine_lives"),
    ("nine_lives.backdrop", (480, 160), "map_nine_lives"),
]
"""The module that draws them, the most units that they are shown at, and their names.

None has a model's name: `fish.png` in the overrides folder is likely the texture of `fish.blend`.
"""
IMAGES = {name: (module, units) for module, units, names in _TABLE for name in names.split()}


def image_jobs(theme: ThemeStyle, folders: Sequence[Path]) -> list[Job]:
    """An image in a later folder replaces one in an earlier."""
    files = {name: path for each in folders for name, path in find_images(each, IMAGES).items()}
    typeface = short_digest(Path(FredokaOne).read_bytes())
    return [with_portraits(_job(name, files.get(name), typeface), theme) for name in IMAGES]


def _job(name: str, override: Path | None, typeface: str) -> Job:
    family, (width, height) = IMAGES[name]
    module = f"nightcat_pipeline.images.{family}"
    pixels = (width * PIXELS_A_UNIT, height * PIXELS_A_UNIT)
    return Job(
        name=f"image:{name}",
        module="nightcat_pipeline.images.render",
        outputs={OUTPUT: f"images/{name}.png"},
        spec=ImageSpec(module, name, pixels, ICON_WIDTH if width == height else width, typeface),
        loads=() if override else (module,),
        override=override,
        needs_blender=False,
    )
