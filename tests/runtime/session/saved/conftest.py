import pytest

from nightcat.desktop.disk_store import DiskStore
from nightcat.desktop.folders import user_folders
from nightcat.games.registry import MODES
from nightcat.session.saved.document import MOST_BYTES
from nightcat.session.saved.profile import Profile
from support.memory_store import MemoryStore


@pytest.fixture(params=["disk", "memory"])
def store(request, home):
    return DiskStore(user_folders()) if request.param == "disk" else MemoryStore()


@pytest.fixture
def launch(store):
    """Starts another copy of the game on the same store."""
    return lambda: Profile(store, MODES)


@pytest.fixture
def put(store):
    def write(name, data):
        with store.locked(name.partition("/")[0]):
            store.write(name, data.encode() if isinstance(data, str) else data)

    return write


@pytest.fixture
def get(store):
    return lambda name: store.read(name, MOST_BYTES)
