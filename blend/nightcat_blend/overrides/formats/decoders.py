"""The decoders of compressed glTF meshes.

Blender's importer calls each through a small bridge library. On Linux, bpy 4.5 has the bridge for
Draco and knows no meshopt. bpy 5.2 has neither bridge, but has meshoptimizer, whose own functions
can stand in for one. Draco's are C++, and cannot.
"""

import ctypes
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import bpy

_STRIDES = {
    "decodeVertexBuffer": range(4, 257, 4),
    "decodeIndexBuffer": (2, 4),
    "decodeIndexSequence": (2, 4),
    "decodeFilterOct": (4, 8),
    "decodeFilterQuat": (8,),
    "decodeFilterExp": range(4, 257, 4),
    "decodeFilterColor": (4, 8),
}
"""What each function may be given. With any other it would write outside its buffer."""
_REFUSED = -1


def has_draco() -> bool:
    importer = import_module("io_scene_gltf2.blender.imp.draco_compression_extension")
    name = ("bf_intern_draco_bridge", "Draco") if bpy.app.version >= (5,) else ()
    bridge = importer.dll_path(*name)
    return bool(bridge and bridge.is_file())


def prepare_meshopt() -> bool:
    """Whether the importer can now decode it."""
    if bpy.app.version < (5,):
        return False
    importer = import_module("io_scene_gltf2.io.imp.gltf2_io_binary_meshopt")
    bridge = importer.dll_path("bf_intern_meshopt_bridge", "MeshOptimizer")
    if bridge and bridge.is_file():
        return True
    file = Path(bpy.utils.resource_path("LOCAL")).parent / "lib" / "libmeshoptimizer.so"
    if not file.is_file():
        return False
    library = ctypes.CDLL(str(file))
    decoder = SimpleNamespace(**{name: _bridged(library, name) for name in _STRIDES})
    importer.MeshoptDecoder.load_library = lambda gltf: setattr(gltf, "meshopt_decoder", decoder)
    return True


def _bridged(library: ctypes.CDLL, name: str) -> Callable[..., int]:
    """It gives 0 for success. A filter works in place, so it has no source and cannot fail."""
    function, is_filter = library[f"meshopt_{name}"], "Filter" in name
    source: list[Any] = [] if is_filter else [ctypes.c_void_p, ctypes.c_size_t]
    function.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t, *source]
    function.restype = None if is_filter else ctypes.c_int

    def decode(target: Any, count: int, stride: int, *given: Any) -> int:
        if stride not in _STRIDES[name] or (name == "decodeIndexBuffer" and count % 3):
            return _REFUSED
        return function(target, count, stride, *given) or 0

    return decode
