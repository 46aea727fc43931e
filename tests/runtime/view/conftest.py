import pytest

from nightcat.assets import Assets
from nightcat.view.studio import photo_stage
from support.viewing import SIZE


@pytest.fixture(scope="module")
def window():
    with photo_stage(Assets.find(), SIZE, "medium") as made:
        made.set_msaa(0)
        yield made


@pytest.fixture
def stage(window):
    """The same window each time, emptied."""
    engine = window.base.graphicsEngine
    buffers, comfort = list(engine.windows), vars(window.comfort).copy()
    yield window
    vars(window.comfort).update(comfort)
    window.base.render.find_all_matches("world").detach()
    for buffer in [buffer for buffer in engine.windows if buffer not in buffers]:
        engine.remove_window(buffer)
