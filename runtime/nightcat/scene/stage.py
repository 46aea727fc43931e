"""What lasts from one run to the next: the assets, as loaded, and the screen at a quality."""

from dataclasses import replace

from direct.showbase.ShowBase import ShowBase
from panda3d.core import CullBinManager, NodePath

from nightcat.desktop.renderer.models import load_model
from nightcat.desktop.renderer.programs import compile_all
from nightcat.desktop.renderer.screen import Screen
from nightcat.scene.quality import QUALITIES
from nightcat.session.assets import Assets
from nightcat.session.settings import Settings

SILHOUETTE_BIN = "silhouettes"
FIGURE_BIN = "figures"
"""After the scenery come the silhouettes of what it hides, and only then the figures themselves,
so that a figure is never hidden by its own near side."""


class Stage:
    def __init__(
        self,
        base: ShowBase,
        assets: Assets,
        quality: str = "medium",
        settings: Settings | None = None,
    ) -> None:
        compile_all(base.win.get_gsg())
        self.settings = settings or Settings()
        self.base = base
        self.assets = assets
        self.quality = QUALITIES[quality]
        self.screen = Screen(base, self.quality)
        self._models: dict[str, NodePath] = {}
        bins = CullBinManager.get_global_ptr()
        opaque = bins.get_bin_sort("opaque")
        for offset, name in enumerate((SILHOUETTE_BIN, FIGURE_BIN), start=1):
            if bins.find_bin(name) < 0:
                bins.add_bin(name, CullBinManager.BT_unsorted, opaque + offset)

    def model(self, name: str) -> NodePath:
        """The one loaded copy. Copy or instance it; do not change it."""
        if name not in self._models:
            self._models[name] = load_model(self.assets.model(name))
        return self._models[name]

    def set_msaa(self, samples: int) -> None:
        self.quality = replace(self.quality, msaa=samples)
        self.screen.destroy()
        self.screen = Screen(self.base, self.quality)

    def destroy(self) -> None:
        self.screen.destroy()
        self._models.clear()
