"""Which release this is, for replays and crash logs."""

from functools import cache


@cache
def version() -> str:
    from importlib import metadata  # Here, as it is slow to load and seldom needed.

    try:
        return metadata.version("night-cat-maze")
    except metadata.PackageNotFoundError:
        return "unknown"
