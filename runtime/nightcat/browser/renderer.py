"""The browser's `Renderer`. It sends what has changed in a scene, as `scene/records.ts` has it."""

import gc
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from nightcat.browser.materials import surfaces_of
from nightcat.browser.page import Page
from nightcat.browser.scenery import ScenerySender
from nightcat.scene import drawing, shaders
from nightcat.scene.backend import (
    SPRITE_COLUMNS,
    Anchor,
    Decal,
    Lantern,
    Model,
    ModelFile,
    Scene,
    Sprites,
    Texels,
    Texture,
)

_STATES = {
    "models": attrgetter(
        *("visible", "position", "rotation", "scale", "ground", "light", "tint", "opacity"),
        *("flash", "glow", "rim", "clips", "parts", "part_scales", "spin_seconds"),
    ),
    "sprites": attrgetter("visible", "position", "heading", "scale", "opacity", "filled"),
    "decals": attrgetter("visible", "position"),
    "lanterns": attrgetter("position", "colour", "reach"),
    "wedges": attrgetter(
        *("visible", "position", "reach", "strong_reach", "heading", "half_angle"),
        *("colour", "fill", "ripples", "has_rim"),
    ),
}
"""What may change in each of a scene's lists. Models are first, as others are anchored to them."""
_VIEW = attrgetter(
    *("camera", "background", "vignette", "fog_bank"),
    *("lantern_map", "shadow_map", "wedge_map"),
)


class _Records:
    """One of a scene's lists, as the page last heard of it."""

    def __init__(self, page: Page, kind: str, describe: Callable[[Any], object]) -> None:
        self.ids: dict[Any, int] = {}
        self._page, self._kind, self._describe = page, kind, describe
        self._records: list[Any] = []
        self._states: list[tuple[object, ...] | None] = []

    def changes(self, records: list[Any]) -> Sequence[tuple[int, object]]:
        if records != self._records:
            self._add_and_remove(records)
        state_of, states, changed = _STATES[self._kind], self._states, []
        for place, (record, old) in enumerate(zip(records, states, strict=True)):
            stays_hidden = old and old[0] is False and not record.visible
            if not stays_hidden and (state := state_of(record)) != old:
                states[place] = state
                changed.append((self.ids[record], state))
        return changed

    def _add_and_remove(self, records: list[Any]) -> None:
        page, known = self._page, dict(zip(self._records, self._states, strict=True))
        for record in known.keys() - records:
            page.call("renderer", "remove", self._kind, self.ids[record])
        self.ids = {record: self.ids.get(record) or next(page.ids) for record in records}
        for record in records:
            if record not in known:
                page.call("renderer", "add", self._kind, self.ids[record], self._describe(record))
        self._records, self._states = list(records), list(map(known.get, records))


class BrowserRenderer:
    def __init__(self, page: Page, size: tuple[int, int]) -> None:
        self.size = size
        """In the page's own pixels. The picture may have more."""
        self._page = page
        self._scene: Scene | None = None
        names = {f"{v}.vert" for v, _, _ in shaders.VARIANTS}
        names |= {f"{f}.frag" for _, f, _ in shaders.VARIANTS}
        page.call(
            "renderer",
            "prepare",
            {name: shaders.without_defines(name) for name in names},
            {name: str(value) for name, value in shaders.CONSTANTS.items()},
            shaders.VARIANTS,
            {
                "near": drawing.NEAR,
                "far": drawing.FAR,
                "wedgeBorder": drawing.WEDGE_BORDER,
                "smallestMipmap": drawing.SMALLEST_MIPMAP,
                "anisotropy": drawing.ANISOTROPY,
                "sharpStep": drawing.SHARP_STEP,
                "sharpTolerance": drawing.SHARP_TOLERANCE,
                "bones": shaders.MOST_BONES,
                "batch": shaders.BATCH,
            },
        )

    def draw(self, scene: Scene) -> None:
        if scene is not self._scene:
            self._begin(scene)
        try:
            self._send(scene)
        except BaseException:
            self._scene = None  # Only some of it has been sent.
            raise

    def decode_png(self, data: bytes) -> Texels:
        return self._page.decode_png(data)[..., :3]

    def _begin(self, scene: Scene) -> None:
        page, is_first = self._page, self._scene is None
        self._scene = scene
        self._texels: dict[str, Texels] = {}
        self._uniforms: dict[str, object] = {}
        self._scenery = ScenerySender(page, scene, self._texture, self._file)
        self._records = {
            "models": _Records(page, "models", self._model),
            "sprites": _Records(page, "sprites", self._sprites),
            "decals": _Records(page, "decals", self._decal),
            "lanterns": _Records(page, "lanterns", self._lantern),
            "wedges": _Records(page, "wedges", lambda _: None),
        }
        page.call("renderer", "begin", scene.quality.msaa, scene.quality.resolution)
        if not is_first:
            gc.collect()  # Python sees only the last scene's few objects, not what is behind them.

    def _send(self, scene: Scene) -> None:
        for name, texture in scene.textures.items():
            if self._texels.get(name) is not texture.texels:
                self._texels[name] = texture.texels
                self._page.call("renderer", "share", name, self._image(texture))
        self._scenery.update()
        changes = [each.changes(getattr(scene, kind)) for kind, each in self._records.items()]
        sharp = [(self._records["models"].ids[model], ball) for model, ball in scene.sharp_models()]
        sent = self._uniforms
        uniforms = {name: now for name, now in scene.uniforms.items() if now != sent.get(name)}
        sent.update(uniforms)
        self._page.call("renderer", "update", _VIEW(scene), uniforms, changes, sharp)

    def _image(self, texture: Texture) -> object:
        texels = texture.texels
        return self._page.blob(texels), texels.shape, texture.smooth, texture.tiled

    def _texture(self, texture: Texture) -> int:
        return self._page.handle(
            texture, lambda n: self._page.call("renderer", "texture", n, self._image(texture))
        )

    def _file(self, file: ModelFile) -> int:
        def send(number: int) -> None:
            surfaces, data = surfaces_of(self._page, file), self._page.blob(file.data)
            self._page.call("renderer", "file", number, file.path.name, data, surfaces)

        return self._page.handle(file, send)

    def _model(self, model: Model) -> object:
        return self._file(model.file), model.look, drawing.edge_and_haze(model.look)

    def _sprites(self, sprites: Sprites) -> object:
        table, blob = sprites.table, self._page.blob
        rows, indices = drawing.sprite_quads(table)
        return {
            "table": (blob(rows), SPRITE_COLUMNS | drawing.CORNER_COLUMN),
            "indices": blob(indices),
            "ball": drawing.sprites_ball(table),
            "rare": drawing.has_rare_shapes(table),
            "signs": drawing.has_signs(table),
            "anchor": self._anchor(sprites.anchor),
            "born": (sprites.born or 0, int(sprites.born is not None), int(not sprites.fogged), 0),
            "throughWalls": sprites.through_walls,
        }

    def _decal(self, decal: Decal) -> object:
        return self._texture(decal.texture), decal.radius

    def _lantern(self, lantern: Lantern) -> object:
        anchor = self._anchor(lantern.anchor)
        return lantern.radius, lantern.soak, lantern.directs_light, anchor, lantern.leash

    def _anchor(self, anchor: Anchor | None) -> Sequence[object] | None:
        return anchor and (self._records["models"].ids[anchor.model], anchor.bone)
