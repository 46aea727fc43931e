import pytest

from nightcat.app.app import App
from nightcat.cli.options import choose
from nightcat.desktop.backend import desktop_backend
from nightcat.desktop.disk_store import user_profile
from nightcat.desktop.studio import offscreen_context
from nightcat.desktop.window import open_window
from nightcat.scene.context import RenderContext
from nightcat.scene.quality import QUALITIES
from nightcat.session.assets import Assets
from nightcat.session.settings import Settings
from support.recorded_runs import short_level
from support.recording import RecordingRenderer, recording_backend
from support.viewing import SIZE, set_msaa


@pytest.fixture(scope="module")
def small_window():
    base = open_window((320, 240), offscreen=True)
    yield desktop_backend(base)
    base.destroy()


class Player:
    """Plays the whole program off screen, by keys, with saved data in this test's home."""

    def __init__(self, backend, folder):
        self.app = None
        self._backend, self._folder = backend, folder

    def launch(
        self,
        mode="night-cat",
        *,
        quality="low",
        bot=None,
        config=None,
        fresh_seeds=False,
        **options,
    ):
        self.quit()
        config = config or choose(str(short_level(mode, self._folder)), **options)
        self.app = App(
            self._backend,
            config,
            Assets.find(),
            quality,
            bot,
            user_profile(),
            fresh_seeds=fresh_seeds,
        )
        self.wait(0.5)
        return self.app

    def resize(self, size):
        """Only on the recording back end."""
        self._backend.renderer.size = size

    def quit(self):
        if self.app:
            self.app.save()
            self.app.destroy()
        self.app = None

    def wait(self, seconds, frames_a_second=10):
        for _ in range(round(seconds * frames_a_second)):
            self.app.update(1 / frames_a_second)

    def wait_for_opening(self):
        """Until the camera has come up, so that the next frame takes the run's first step."""
        assert self.app.phase == "playing"
        while self.app.run.is_opening():
            self.wait(0.1)

    def tap(self, *keys):
        for key in keys:
            self.app.press_key(key)
            self.app.controls.release(key)

    def click(self, text):
        self.wait(0.5)
        buttons = (self.app.interface.menu or self.app.interface.corner).buttons
        places = [label.rect.centre for label in self.app.canvas.labels() if label.text == text]
        place = next(at for at in places if any(button.rect.holds(at) for button in buttons))
        self.app.interface.press(place)
        self.app.interface.release(place)

    def play_out(self, frames_a_second=10):
        """Walk east until the ending panel is up."""
        self.app.press_key("d")
        for _ in range(30 * frames_a_second):
            if self.app.phase != "playing":
                break
            self.app.update(1 / frames_a_second)
        self.app.controls.release("d")
        assert self.app.phase == "ended"
        self.wait(2.5)

    def texts(self):
        return {label.text for label in self.app.canvas.labels()}


@pytest.fixture
def player(request, tmp_path):
    """On the desktop's back end if the test is marked `gl`, and otherwise on the recording one."""
    draws = request.node.get_closest_marker("gl")
    backend = request.getfixturevalue("small_window") if draws else recording_backend((320, 240))
    someone = Player(backend, tmp_path)
    yield someone
    someone.quit()


@pytest.fixture(scope="module")
def window():
    with offscreen_context(Assets.find(), SIZE, "medium") as made:
        set_msaa(made, 0)
        yield made


@pytest.fixture
def context(window):
    """The same window each time, with its settings put back."""
    settings, quality = vars(window.settings).copy(), window.quality
    yield window
    vars(window.settings).update(settings)
    window.quality = quality


@pytest.fixture
def recording_context():
    return RenderContext(RecordingRenderer(SIZE), Assets.find(), QUALITIES["medium"], Settings())
