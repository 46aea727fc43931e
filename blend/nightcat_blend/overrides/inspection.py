"""What can be seen to be wrong with a file before Blender, whose messages are obscure, reads it."""

from pathlib import Path

from nightcat_blend.overrides.problems import OverrideError

AGAIN = "Save or export it again."
BINARY_FBX = b"Kaydara FBX Binary"
_LFS_POINTER = b"version https://git-lfs"
_BLEND_STARTS = (b"BLENDER", b"\x1f\x8b", b"\x28\xb5\x2f\xfd")
"""Plain, gzip and Zstandard."""
_SUFFIXES = {b"BLENDER": ".blend", b"glTF": ".glb", BINARY_FBX: ".fbx"}
_ZIP = b"PK\x03\x04"


def inspect(path: Path) -> bytes:
    """Gives its content."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise OverrideError(f"it cannot be read: {error.strerror}. Check the file.") from error
    if not data:
        raise OverrideError(f"it is empty. {AGAIN}")
    if data.startswith(_LFS_POINTER):
        raise OverrideError("it is only a Git LFS pointer. Run `git lfs pull`.")
    if data.startswith(_ZIP):
        raise OverrideError("it is a zip archive. Unpack it, and use the model that is inside.")
    suffix = path.suffix.lower()
    if suffix == ".blend" and not data.startswith(_BLEND_STARTS):
        raise OverrideError("it is not a Blender file. Open it in Blender and save it as one.")
    for start, true_suffix in _SUFFIXES.items():
        if data.startswith(start) and suffix != true_suffix:
            raise OverrideError(f"it is really a {true_suffix} file. End its name with that.")
    return data
