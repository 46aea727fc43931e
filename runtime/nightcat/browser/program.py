"""Puts the browser's back end together, and takes the page's requests."""

import gc
from functools import partial

import msgspec

from nightcat.app.app import App
from nightcat.app.backend import Backend
from nightcat.app.run import Phase
from nightcat.browser.bundles import Bundles, site_assets
from nightcat.browser.devices import BrowserDisplay, Devices, RawGamepad
from nightcat.browser.interface import BrowserInterface
from nightcat.browser.links import config_of
from nightcat.browser.page import Host, Page
from nightcat.browser.renderer import BrowserRenderer
from nightcat.browser.sharing import LEVELS, Sharing
from nightcat.browser.sound import BrowserSound
from nightcat.browser.store import PREFIX, BrowserStore
from nightcat.games.registry import MODES
from nightcat.session.run_config import RunConfig
from nightcat.session.saved.profile import Profile
from nightcat.sim.mode import Mode
from nightcat.ui.words import without_commands
from nightcat_maze.errors import UserError


class Program:
    def __init__(self, host: Host) -> None:
        self.page = Page(host)
        self.bundles = Bundles(self.page)
        self.sound = BrowserSound(self.page)
        self.store = BrowserStore(host)
        self.profile = Profile(self.store, MODES)
        self._has_played = False
        self._mode: Mode | None = None

    def handle(self, request: str) -> None:
        """A part of the program, its method and the arguments, as `python.ts` lists them."""
        part, method, *arguments = msgspec.json.decode(request)
        try:
            getattr(self if part == "program" else getattr(self, part), method)(*arguments)
        except UserError as error:
            self.page.call("program", "fail", without_commands(str(error)))
        self.page.flush()

    def start(self, query: str, size: tuple[int, int], graphics_card: str) -> None:
        try:
            config = config_of(query, self.profile)
        except UserError as error:
            config = config_of("", self.profile)
            self.profile.complain(f"This link cannot be used, so here is the usual maze. {error}")
        self.renderer = BrowserRenderer(self.page, (size[0], size[1]))
        self.backend = Backend(
            BrowserDisplay(self.page, graphics_card),
            self.renderer,
            self.sound,
            partial(BrowserInterface, self.page),
            self.bundles.fetch,
        )
        self.assets = site_assets()
        self.bundles.fetch(self.assets, config.setup.level, partial(self._open, config))

    def frame(
        self,
        dt: float,
        size: tuple[int, int],
        focused: bool,
        gamepads: list[RawGamepad],
        audio: tuple[bool, float, list[int]],
    ) -> None:
        app = self.app
        self.renderer.size = size[0], size[1]
        self.sound.follow(*audio)
        self.devices.poll(gamepads, focused)
        if focused:
            app.live_settings.note_frame(dt)
        app.update(dt)
        if app.config.mode is not self._mode:
            self._mode = app.config.mode
            self.page.call("sharing", "setAddress", f"game={app.config.setup.level.mode}")
        if app.phase is Phase.PLAYING and not self._has_played:
            self._has_played = True
            if not app.watching:  # The menus do this for every maze but the one that a link opens.
                self.profile.preferences.remember(app.config.setup)
            self.page.call("program", "played")

    def tell(self, news: str) -> None:
        self.app.interface.notice.tell(news)

    def complain(self, trouble: str) -> None:
        self.profile.complain(trouble)

    def catch_up(self, key: str, raced: bool) -> None:
        self.profile.catch_up(key.removeprefix(PREFIX), raced=raced)

    def save(self) -> None:
        self.app.save()

    def _open(self, config: RunConfig) -> None:
        self.app = App(
            self.backend,
            config,
            self.assets,
            None,
            profile=self.profile,
            fresh_seeds=True,
            levels=LEVELS,
            last_offer={"Share": lambda: self.sharing.show_page()},
        )
        self.devices: Devices = Devices(self.app)
        self.sharing: Sharing = Sharing(self.page, self.app, self.store)
        self._mode = config.mode
        self.page.call("program", "opened")
        gc.enable()
