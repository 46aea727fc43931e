"""The stage, the mixer and the run on them. Each change happens whole, or not at all."""

import gc
from contextlib import ExitStack

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GeomCacheManager

from nightcat.app.run import Run
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.stage import Stage
from nightcat.session.assets import Assets
from nightcat.session.replay.drivers import Driver
from nightcat.session.settings import Settings


class SceneHost:
    def __init__(
        self, base: ShowBase, assets: Assets, quality: str, settings: Settings, driver: Driver
    ) -> None:
        self.base = base
        self.quality = quality
        self._settings = settings
        self.stage, self.mixer, self.run = self._load(assets, driver, title=True)

    def show(self, driver: Driver, *, title: bool) -> None:
        """With a new view and new sound."""
        run = Run(self.stage, self.mixer, driver, title=title)
        self.run.destroy()
        self.run = run
        _sweep()

    def reload(self, assets: Assets, driver: Driver, *, title: bool) -> None:
        loaded = self._load(assets, driver, title=title)
        self.destroy()
        self.stage, self.mixer, self.run = loaded
        _sweep()

    def set_quality(self, quality: str, *, title: bool) -> None:
        if quality == self.quality:
            return
        with ExitStack() as on_failure:
            stage = Stage(self.base, self.stage.assets, quality, self._settings)
            on_failure.callback(stage.destroy)
            self.run.restage(stage, title=title)
            on_failure.pop_all()
        self.stage.destroy()
        self.stage, self.quality = stage, quality
        _sweep()

    def destroy(self) -> None:
        self.run.destroy()
        self.mixer.destroy()
        self.stage.destroy()

    def _load(self, assets: Assets, driver: Driver, *, title: bool) -> tuple[Stage, Mixer, Run]:
        with ExitStack() as on_failure:
            stage = Stage(self.base, assets, self.quality, self._settings)
            on_failure.callback(stage.destroy)
            mixer = Mixer(self.base, assets)
            on_failure.callback(mixer.destroy)
            mixer.set_volumes(music=self._settings.music, effects=self._settings.effects)
            run = Run(stage, mixer, driver, title=title)
            on_failure.pop_all()
        return stage, mixer, run


def _sweep() -> None:
    """Free the last scene now. Python sees only its few objects, not the megabytes behind them."""
    gc.collect()
    GeomCacheManager.get_global_ptr().flush()
