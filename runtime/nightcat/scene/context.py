"""What a view is given, which lasts from one run to the next."""

from copy import copy
from weakref import WeakValueDictionary

from nightcat.scene.backend import Renderer
from nightcat.scene.model_asset import ModelAsset
from nightcat.scene.quality import Quality
from nightcat.session.assets import Assets
from nightcat.session.settings import Settings
from nightcat_maze.level import Level


class RenderContext:
    def __init__(
        self, renderer: Renderer, assets: Assets, quality: Quality, settings: Settings
    ) -> None:
        self.renderer = renderer
        self.assets = assets
        self.quality = quality
        self.settings = settings
        self.whole_level = False
        """Any game is to be shown whole and from above, with nothing hidden by its distance."""
        self._models: dict[str, ModelAsset] = {}
        self._kept: set[ModelAsset] = set()
        """In any theme, for as long as the builds are the same."""
        self._loaded: WeakValueDictionary[tuple[str, bytes], ModelAsset] = WeakValueDictionary()

    def for_level(self, level: Level) -> "RenderContext":
        """With the assets of the level's theme."""
        return self.with_assets(self.assets.for_level(level))

    def with_assets(self, assets: Assets) -> "RenderContext":
        """Of another theme or build. A model that is the same in both is not loaded again."""
        if assets is self.assets:
            return self
        context = self.with_quality(self.quality)
        context.assets = assets
        if assets.builds is not self.assets.builds:
            context._kept = set()
        return context

    def with_quality(self, quality: Quality) -> "RenderContext":
        context = copy(self)
        context.quality, context._models = quality, {}
        return context

    def model(self, name: str) -> ModelAsset:
        if name not in self._models:
            path = self.assets.model(name)
            key = name, path.read_bytes()
            model = self._loaded.get(key) or ModelAsset(path, key[1])
            self._models[name] = self._loaded[key] = model
            self._kept.add(model)
        return self._models[name]
