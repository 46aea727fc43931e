"""The render context, the mixer and the run on them. Each change happens whole, or not at all."""

from contextlib import ExitStack

from nightcat.app.backend import Backend
from nightcat.app.run import Run
from nightcat.scene.context import RenderContext
from nightcat.scene.quality import QUALITIES
from nightcat.scene.sound.mixer import Mixer
from nightcat.session.assets import Assets
from nightcat.session.replay.drivers import Driver
from nightcat.session.settings import Settings


class SceneHost:
    def __init__(
        self, backend: Backend, assets: Assets, quality: str, settings: Settings, driver: Driver
    ) -> None:
        self.quality = quality
        self._backend = backend
        self._settings = settings
        self.context, self.mixer, self.run = self._load(assets, driver, title=True)

    def show(self, driver: Driver, *, title: bool) -> None:
        """With a new view and new sound."""
        context = self.context.for_level(driver.setup.level)
        with ExitStack() as on_failure:
            on_failure.callback(self.mixer.use, self.context.assets)
            self.mixer.use(context.assets)
            run = Run(context, self.mixer, driver, title=title)
            on_failure.pop_all()
        self.run.audio.destroy()
        self.context, self.run = context, run

    def reload(self, assets: Assets, driver: Driver, *, title: bool) -> None:
        loaded = self._load(assets, driver, title=title)
        self.destroy()
        self.context, self.mixer, self.run = loaded

    def set_quality(self, quality: str) -> None:
        if quality != self.quality:
            context = self._context(self.context.assets, quality)
            self.run.show_in(context)
            self.context, self.quality = context, quality

    def destroy(self) -> None:
        self.run.audio.destroy()
        self.mixer.destroy()

    def _context(self, assets: Assets, quality: str) -> RenderContext:
        return RenderContext(self._backend.renderer, assets, QUALITIES[quality], self._settings)

    def _load(
        self, assets: Assets, driver: Driver, *, title: bool
    ) -> tuple[RenderContext, Mixer, Run]:
        assets = assets.for_level(driver.setup.level)
        context = self._context(assets, self.quality)
        with ExitStack() as on_failure:
            mixer = Mixer(self._backend.sound, assets)
            on_failure.callback(mixer.destroy)
            mixer.set_volumes(music=self._settings.music, effects=self._settings.effects)
            run = Run(context, mixer, driver, title=title)
            on_failure.pop_all()
        return context, mixer, run
