from dataclasses import replace

import pytest

from nightcat_maze.modes import MODES
from support.tiled_maps import EXTRAS, Map


@pytest.fixture
def extras(monkeypatch):
    for name, mode in MODES.items():
        monkeypatch.setitem(MODES, name, replace(mode, legend_keys=EXTRAS))


@pytest.fixture
def hall(tmp_path):
    return Map(tmp_path / "hall.tmj")
