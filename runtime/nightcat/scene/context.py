"""What a view is given, which lasts from one run to the next."""

from pathlib import Path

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
        self._files: dict[Path, ModelAsset] = {}

    def for_level(self, level: Level) -> "RenderContext":
        """With the assets of the level's theme."""
        return self.with_assets(self.assets.for_level(level))

    def with_assets(self, assets: Assets) -> "RenderContext":
        """Of the same builds, in another theme. The models that they share are loaded once."""
        if assets is self.assets:
            return self
        context = RenderContext(self.renderer, assets, self.quality, self.settings)
        context._files, context.whole_level = self._files, self.whole_level
        return context

    def model(self, name: str) -> ModelAsset:
        if name not in self._models:
            path = self.assets.model(name)
            self._files[path] = self._models[name] = self._files.get(path) or ModelAsset(path)
        return self._models[name]
