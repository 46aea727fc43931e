import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Whatever needs Blender or GL is slow, so `-m "not slow"` needs neither."""
    for item in items:
        if item.get_closest_marker("blender") or item.get_closest_marker("gl"):
            item.add_marker(pytest.mark.slow)
