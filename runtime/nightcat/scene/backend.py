"""The seam for the picture: the plain records of a scene, and the renderer that draws them.

Python changes the records and hands the whole scene over once a frame. Nothing flows back.
Places are Z up, with +Y north. Colours are linear unless they are said to be as shown.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.quality import Quality

Vector = tuple[float, float, float]
Vector4 = tuple[float, float, float, float]
Floats = NDArray[np.float32]
Indices = NDArray[np.uint32]
Texels = NDArray[np.uint8]
"""Rows, columns and 1, 3 or 4 channels. The first row is at v = 0."""

ORIGIN: Vector = (0.0, 0.0, 0.0)
CHUNK_COLUMNS = {"vertex": 3, "normal": 3, "paint": 4, "chart": 2, "surface": 3}
HAND_MADE_COLUMNS = {**CHUNK_COLUMNS, "surface_uv": 2}
SPRITE_COLUMNS = {"vertex": 3, "tint": 4, "flight": 4, "form": 4}
"""The shaders' inputs, and how many floats each has in a row."""


@dataclass(frozen=True)
class Look:
    """How a model takes the light, beyond what its materials say."""

    own_light: float = 0.0
    """A fill from the camera, so that it reads wherever it stands."""
    glow: float = 2.0
    lantern: float = 1.0
    defies_fog: float = 0.0
    rim: Sequence[float] = ORIGIN
    silhouette: Sequence[float] | None = None
    """The colour that it shows in through a wall."""
    contact_radius: float = 0.0
    moon_shadow: bool = False
    sway: float = 0.0
    rim_breadth: float = 0.0
    """From 0, a line along its top, to 1, a sheen that wraps all round it."""
    lingers: float = 0.0
    """It stays clear for longer as the fog thickens, but is swallowed in the end."""
    glows_through: bool = False
    """What glows of it shows through any fog, and in its silhouette."""
    contact_width: float = 1.0
    """Of its contact shadow, as a share of the length."""


@dataclass(eq=False)
class ModelFile:
    """A GLB, as it was when it was checked. The path only names it: a rebuild changes the file."""

    path: Path
    data: bytes


@dataclass(eq=False)
class Texture:
    texels: Texels
    """To change the picture, put another array of the same shape here."""
    smooth: bool = True
    tiled: bool = False


class Ball(NamedTuple):
    centre: Vector
    radius: float


@dataclass(eq=False)
class Model:
    file: ModelFile
    look: Look
    glow: float
    """In place of its look's."""
    position: Vector = ORIGIN
    rotation: Vector4 = (1.0, 0.0, 0.0, 0.0)
    """A quaternion, w first."""
    scale: float = 1.0
    sharp: Ball | None = None
    """In its own axes: the part to show at the window's resolution, even if the scene has less."""
    ground: Vector = ORIGIN
    """Where its contact shadow lies."""
    visible: bool = True
    tint: Vector = (1.0, 1.0, 1.0)
    opacity: float = 1.0
    flash: Vector4 = (0.0, 0.0, 0.0, 0.0)
    """A colour, and how much of the model's own it replaces."""
    light: Vector = ORIGIN
    """The scenery's three layers of light, where it stands."""
    clips: dict[str, tuple[float, float]] | None = None
    """For a rigged model: each playing clip's weight, and how far through it is, from 0 to 1."""
    parts: dict[str, tuple[Vector, float]] | None = None
    """By name, nodes that are moved from their rest: by how far, and to which heading."""
    spin_seconds: float = 0.0
    """For how long the nodes with the extra `spin`, in degrees a second, have been turning."""
    part_scales: dict[str, float] | None = None
    """By name, nodes that are resized about their own origins. Never 0."""
    rim: Sequence[float] | None = None
    """In place of its look's."""
    still: bool = False
    """It will not change once it has been drawn, so a back end need not look at it again."""


class Anchor(NamedTuple):
    """A bone. Whatever has one is placed there, and not at its `position`, if the model has it."""

    model: Model
    bone: str


@dataclass(eq=False)
class Sprites:
    """Halos and particles, drawn together as light that is added to the picture.

    Those that include a sign are drawn last, and their alpha hides what is behind them.
    """

    table: Floats
    """A row of SPRITE_COLUMNS for each."""
    position: Vector = ORIGIN
    anchor: Anchor | None = None
    """Neither this nor the table changes once they have been drawn."""
    born: float | None = None
    """With a time on the scene's clock they live once, as a burst."""
    fogged: bool = True
    through_walls: bool = False
    scale: float = 1.0
    heading: float = 0.0
    opacity: float = 1.0
    filled: float = 1.0
    """How much of a sign is filled in, from its foot."""
    visible: bool = True


@dataclass(eq=False)
class Decal:
    """A square picture that lies flat and takes no light."""

    texture: Texture
    radius: float
    position: Vector = ORIGIN
    visible: bool = True


@dataclass(eq=False)
class Lantern:
    """A moving light, which walls stop."""

    radius: float
    """The farthest that it may ever reach."""
    soak: float
    directs_light: bool
    """Whether surfaces are shaded as if all lanterns' light came from this one."""
    anchor: Anchor | None = None
    leash: float = 0.0
    """How far to the side its anchor may pull it. It keeps its own height."""
    position: Vector = ORIGIN
    colour: Vector = ORIGIN
    """Its square root, as the lanterns' map holds it."""
    reach: float = 1.0


@dataclass(eq=False)
class Wedge:
    """Light on the ground that shows a range, through any fog: a bright rim round a softer fill.

    The cells that are set in the texture `sight_map` stop it, but for the one that it starts in.
    """

    reach: float
    colour: Vector = ORIGIN
    """Of its rim, with no channel over 1. Where wedges overlap, the brightest shows."""
    fill: float = 0.0
    """As a share of that."""
    has_rim: bool = True
    """Without one it only fades away, like any light."""
    strong_reach: float = inf
    """Beyond this it is only a faint trace, with a dashed rim."""
    position: Vector = ORIGIN
    heading: float = 0.0
    half_angle: float = 180.0
    """Both in degrees."""
    ripples: tuple[float, float] = (0.0, 0.0)
    """Their depth, as a share of the fill, and how fast they run outward."""
    visible: bool = True


class Picture(NamedTuple):
    """A texture as a model holds it: sRGB, with its first row at v = 0. It needs mipmaps."""

    png: bytes
    smooth: bool
    wrap: Literal["repeat", "clamp", "mirror"]


class Finish(NamedTuple):
    """A material of a hand-made kit. It has two sides."""

    picture: Picture | None = None
    cut_out: bool = False
    """It ends where its picture is clear."""
    glow: Vector = ORIGIN
    glow_picture: Picture | None = None


CutPass = Literal["wall", "fading", "footprint"]
"""What is not cut of a wall; what is, blended in after the sprites; and the top that closes it."""


@dataclass(eq=False)
class Mesh:
    """The walls and floor of a chunk that have one finish, or that are generated and have none."""

    vertices: Floats
    """Rows of CHUNK_COLUMNS or, with a finish, of HAND_MADE_COLUMNS."""
    triangles: Indices
    """Those in sight. It becomes another array when they change."""
    lightmap: Texture
    finish: Finish | None = None
    cutaway: CutPass | None = None


class Instances(NamedTuple):
    """The copies of a prop."""

    file: ModelFile
    look: Look
    rows: Floats
    """Eight floats for each, as `model.vert` reads them."""


class Square(NamedTuple):
    """The ground that a map drawn from above covers, by its middle."""

    x: float
    y: float
    side: float
    pixels: int


class Camera(NamedTuple):
    eye: Vector
    aim: Vector
    field_of_view: float
    """Vertical, in degrees."""


@dataclass(eq=False)
class Scene:
    quality: Quality
    lantern_map: Square
    shadow_map: Square
    """These two move, but keep their sizes."""
    wedge_map: Square | None = None
    """Likewise. A scene that is first drawn without one can show no wedges."""
    coloured_lamps: bool = False
    camera: Camera = Camera((0, -1, 0), ORIGIN, 60)  # noqa: RUF009  # A tuple.
    uniforms: dict[str, Vector4] = field(default_factory=dict)
    textures: dict[str, Texture] = field(default_factory=dict)
    """These two are what all the shaders share, by their names in `glsl/`."""
    background: Vector = ORIGIN
    vignette: float = 0.0
    fog_bank: Vector4 | None = None
    """Fog that rolls across the window itself: its colour as shown, and its density."""
    chunks: Sequence[Mesh] = ()
    props: Sequence[Instances] = ()
    """These two are in the order of drawing, and are replaced whole when they change."""
    models: list[Model] = field(default_factory=list)
    sprites: list[Sprites] = field(default_factory=list)
    decals: list[Decal] = field(default_factory=list)
    lanterns: list[Lantern] = field(default_factory=list)
    wedges: list[Wedge] = field(default_factory=list)

    @property
    def is_plain(self) -> bool:
        """Whether it can be drawn with the shaders' `PLAIN` variants."""
        return self.wedge_map is None and not self.coloured_lamps

    def sharp_models(self) -> list[tuple[Model, Ball]]:
        """Those to draw again. One that is translucent would have nothing behind it."""
        if self.quality.resolution >= 1:
            return []
        return [(m, m.sharp) for m in self.models if m.sharp and m.visible and m.opacity >= 1]


class Renderer(Protocol):
    @property
    def size(self) -> tuple[int, int]:
        """The window's, in pixels, and never 0."""

    def draw(self, scene: Scene) -> None:
        """Show this from the next frame on, in place of any other. Raises AssetError."""

    def decode_png(self, data: bytes) -> Texels:
        """As RGB, from the top row down."""
