"""Every character and prop, and the contract that each must meet."""

import re
from collections.abc import Collection
from dataclasses import dataclass

KITS = {"graveyard": "kit", "crypt": "crypt"}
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


_HOLES = ("hole_large", "hole_small", "hole_frozen")
_ITEMS = ("spinach", "carrot", "poop", "wine", "ice", "sword")

MODELS: dict[str, Model] = {
    model.name: model
    for model in [
        Model("ghost", "ghost", "ghost", 8000, clips=("idle", "walk", "hurt", "cheer")),
        Model("cat", "cat", "cat", 10000, clips=("idle", "walk", "pounce")),
        Model("fish", "props.fish", "fish", 2000, centred=True),
        Model("sparkle", "props.sparkle", "sparkle", 200, centred=True),
        Model("gate", "props.gate", "gate", 9000),
        Model("shrine", "scenery.shrine", "shrine", 2500),
        *_variants("scenery.tree", 3, 2000),
        *_variants("scenery.bush", 3, 800),
        *_variants("scenery.grave", 3, 600),
        Model("blinky", "blinky", "blinky", 7500, clips=("idle", "reach")),
        Model("inky", "inky", "inky", 8000, clips=("idle",)),
        Model("spikes", "props.spikes", "spikes", 2200, parts=("plate", "blades")),
        Model("signpost", "props.signpost", "signpost", 2000, parts=("arrow",)),
        Model("crypt_exit", "props.crypt_exit", "crypt_exit", 3000),
        *(Model(name, "props.hole", name, 4500, variant=n) for n, name in enumerate(_HOLES)),
        Model("portal", "props.portal", "portal", 2000),
        *(Model(name, f"items.{name}", name, 2200, centred=True) for name in _ITEMS),
    ]
}


def family_of(name: str) -> str:
    """`statue` for `statue_2`."""
    return re.sub(r"_[0-9]+$", "", name)


def variants_of(name: str, own: Collection[str] = ()) -> list[str]:
    """The models that a name such as `tree` stands for, with a theme's `own` props among them."""
    # A theme's tree.glb takes the place of every generated tree, and its tree_4.glb joins them.
    known = sorted(own) if name in own else [*MODELS, *sorted(own)]
    return [model for model in known if name in (model, family_of(model))]
