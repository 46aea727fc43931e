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
        assets = assets.for_level(driver.setup.level)
        self.context = RenderContext(backend.renderer, assets, QUALITIES[quality], settings)
        with ExitStack() as on_failure:
            self.mixer = Mixer(backend.sound, assets)
            on_failure.callback(self.mixer.destroy)
            self.mixer.set_volumes(music=settings.music, effects=settings.effects)
            self.run = Run(self.context, self.mixer, driver, title=True)
            on_failure.pop_all()

    def show(self, driver: Driver, assets: Assets | None = None, *, title: bool) -> None:
        """With a new view and new sound, and from now on with these `assets`."""
        assets = (assets or self.context.assets).for_level(driver.setup.level)
        context = self.context.with_assets(assets)
        with ExitStack() as on_failure:
            on_failure.callback(self.mixer.use, self.context.assets)
            self.mixer.use(context.assets)
            run = Run(context, self.mixer, driver, title=title)
            on_failure.pop_all()
        self.run.audio.destroy()
        self.context, self.run = context, run

    def set_quality(self, quality: str) -> None:
        if quality != self.quality:
            context = self.context.with_quality(QUALITIES[quality])
            self.run.show_in(context)
            self.context, self.quality = context, quality

    def destroy(self) -> None:
        self.run.audio.destroy()
        self.mixer.destroy()
