"""A scene's megabytes are freed as it is left, or a browser's heap would hold three at once."""

import gc
import weakref

import pytest

from nightcat.app.app import App
from nightcat.cli.options import choose
from nightcat.games.registry import MODES
from nightcat.session.assets import Assets
from support.recording import recording_backend


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.slow
@pytest.mark.parametrize("game", MODES)
def test_its_scenery_waits_for_no_garbage_collection(game, no_collector):
    app = App(recording_backend(), choose(mode=game), Assets.find(), "low")
    app.restart()
    app.update(0.1)
    tables = [weakref.ref(mesh.vertices) for mesh in app.backend.renderer.scene.chunks]
    assert tables
    app.open_game(next(other for other in MODES if other != game))
    app.update(0.1)
    assert not [table for table in tables if table() is not None]
