"""Stands in for the package that pytiled-parser wants, which has no build for Pyodide."""

from compression.zstd import ZstdError as Error
from compression.zstd import decompress

__all__ = ["Error", "decompress"]
