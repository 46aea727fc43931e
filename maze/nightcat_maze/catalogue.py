"""Every character and prop, and the contract that each must meet."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

KITS = {"graveyard": "kit", **{name: name for name in ("crypt", "garden", "ossuary", "frost")}}
"""The generated kits, as a theme names them, and the model that holds each one's pieces."""
KIT_PARTS = ("wall", "floor", "top", "corner", "ground")
"""What a theme's own files may replace of a kit."""
PROP_TRIANGLES = 6000
"""The budget of a theme's own prop."""
ALPHA_CHECKSUM = "alpha_checksum"
"""A built material's extra, if its texture has alpha. With it, the game checks a bake."""


@dataclass(frozen=True)
class Model:
    """Built into `models/NAME.glb`, standing on its origin and facing south (Blender's -Y)."""

    name: str
    generator: str
    """A module under `nightcat_blend.models`, such as `cat` or `scenery.tree`."""
    section: str
    """Its table in the style file. That table's `size` is the model's longest side."""
    triangles: int
    """The most that it may have."""
    clips: tuple[str, ...] = ()
    variant: int = 0
    centred: bool = False
    """It floats, so its origin is its middle."""
    parts: tuple[str, ...] = ()
    """Objects that the game finds by name and moves."""

    @property
    def family(self) -> str:
        """What its variants are called together, such as `tree`."""
        return self.generator.rpartition(".")[2]


def _variants(generator: str, count: int, triangles: int) -> list[Model]:
    name = generator.rpartition(".")[2]
    return [Model(f"{name}_{n + 1}", generator, name, triangles, variant=n) for n in range(count)]


_HUNTER_CLIPS = ("idle", "walk", "run", "pounce", "alert", "search", "dazzled", "play", "gloat")
_HUNTERS = {
    "stalker": _HUNTER_CLIPS,
    "sleeper": (*_HUNTER_CLIPS, "sleep"),
    "ambusher": (*_HUNTER_CLIPS, "crouch"),
    "night_cat": (*_HUNTER_CLIPS, "sleep", "roar"),
}
_HOLES = ("hole_large", "hole_small", "hole_frozen")
_ITEMS = ("spinach", "carrot", "poop", "wine", "ice", "sword")

MODELS: dict[str, Model] = {
    model.name: model
    for model in [
        Model("ghost", "ghost", "ghost", 8000, clips=("idle", "walk", "hurt", "cheer")),
        Model("cat", "cat", "cat", 10000, clips=("idle", "walk", "pounce")),
        *(Model(name, f"hunters.{name}", name, 10000, clips) for name, clips in _HUNTERS.items()),
        Model("fish", "props.fish", "fish", 2000, centred=True),
        Model("sparkle", "props.sparkle", "sparkle", 200, centred=True),
        Model("gate", "props.gate", "gate", 9000),
        Model("shrine", "scenery.shrine", "shrine", 2500),
        *_variants("scenery.tree", 3, 2000),
        *_variants("scenery.bush", 3, 800),
        *_variants("scenery.grave", 3, 600),
        *_variants("graveyard.keepsake", 4, 400),
        Model("mausoleum", "graveyard.mausoleum", "mausoleum", 4000),
        Model("cat_statue", "graveyard.cat_statue", "cat_statue", 4000),
        Model("sarcophagus", "crypt.sarcophagus", "sarcophagus", 4000),
        *_variants("garden.topiary", 3, 1500),
        *_variants("garden.gourd", 2, 600),
        *_variants("garden.flowers", 2, 400),
        Model("cat_fountain", "garden.cat_fountain", "cat_fountain", 4500),
        *_variants("ossuary.bone_pile", 3, 700),
        *_variants("ossuary.broken_arch", 2, 1500),
        *_variants("ossuary.cobweb", 2, 400),
        Model("great_skull", "ossuary.great_skull", "great_skull", 4500),
        *_variants("frost.snowy_pine", 3, 1500),
        *_variants("frost.ice_crystal", 3, 400),
        Model("snow_cat", "frost.snow_cat", "snow_cat", 1200),
        Model("ice_sisters", "frost.ice_sisters", "ice_sisters", 4500),
        Model("blinky", "blinky", "blinky", 7500, clips=("idle", "reach")),
        Model("inky", "inky", "inky", 8000, clips=("idle",)),
        Model("spikes", "props.spikes", "spikes", 2200, parts=("plate", "blades")),
        Model("signpost", "props.signpost", "signpost", 2000, parts=("arrow",)),
        Model("crypt_exit", "props.crypt_exit", "crypt_exit", 3000),
        *(Model(name, "props.hole", name, 4500, variant=n) for n, name in enumerate(_HOLES)),
        Model("portal", "props.portal", "portal", 2000),
        *(Model(name, f"items.{name}", name, 2200, centred=True) for name in _ITEMS),
        Model("bones", "things.bones", "bones", 4000),
        Model("yarn", "things.yarn", "yarn", 4000, centred=True),
        Model("grate", "things.grate", "grate", 3500),
        Model("flap", "things.flap", "flap", 3500, parts=("door",)),
        Model("golden_fish", "things.golden_fish", "golden_fish", 2600, centred=True),
        Model("beacon", "things.beacon", "beacon", 4000),
    ]
}


_OWN_SHRINES = ("garden", "ossuary", "frost")


def models_with(kit: str) -> dict[str, Model]:
    """Some kits hold a level's candles in a shrine of their own design."""
    own = {"shrine": replace(MODELS["shrine"], generator=f"{kit}.shrine")}
    return MODELS | own if kit in _OWN_SHRINES else MODELS


def family_of(name: str) -> str:
    """`statue` for `statue_2`."""
    return re.sub(r"_[0-9]+$", "", name)


@lru_cache(maxsize=256)  # Asked for every prop that is scattered.
def variants_of(name: str, own: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The models that a name such as `tree` stands for, with a theme's `own` props among them."""
    # A theme's tree.glb takes the place of every generated tree, and its tree_4.glb joins them.
    known = sorted(own) if name in own else [*MODELS, *sorted(own)]
    return tuple(model for model in known if name in (model, family_of(model)))
