import gc
import os
import signal

import pytest
from hypothesis import settings

# Each process that loads numpy would start a thread a core, and they spin while they wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A shell's background job ignores Ctrl-C, and so would the programs that tests stop with it.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _no_real_user_folders(tmp_path_factory):
    """Covers fixtures that are made before any one test's `home`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NIGHTCAT_HOME", str(tmp_path_factory.mktemp("shared-home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Where the game keeps this test's saved data. It does not exist until something is saved."""
    folder = tmp_path_factory.mktemp("home") / "nightcat"
    monkeypatch.setenv("NIGHTCAT_HOME", str(folder))
    return folder


def pytest_collection_modifyitems(items):
    """Whatever needs Blender or GL is slow, so `-m "not slow"` needs neither."""
    for item in items:
        if item.get_closest_marker("blender") or item.get_closest_marker("gl"):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """The game collects garbage at each change of scene, and would go through every test too."""
    gc.collect()
    gc.freeze()
