"""What a view is given, which lasts from one run to the next."""

from nightcat.scene.backend import Renderer
from nightcat.scene.model_asset import ModelAsset
from nightcat.scene.quality import Quality
from nightcat.session.assets import Assets
from nightcat.session.settings import Settings


class RenderContext:
    def __init__(
        self, renderer: Renderer, assets: Assets, quality: Quality, settings: Settings
    ) -> None:
        self.renderer = renderer
        self.assets = assets
        self.quality = quality
        self.settings = settings
        self._models: dict[str, ModelAsset] = {}

    def model(self, name: str) -> ModelAsset:
        if name not in self._models:
            self._models[name] = ModelAsset(self.assets.model(name))
        return self._models[name]
