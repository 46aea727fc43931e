"""What can be known about Blender without starting it."""

import importlib.metadata
import re
import sys

LINES = {(3, 13): "5.2", (3, 11): "4.5"}
"""The supported line of Blender for each Python: a bpy release runs on only one."""
DEVICES = ("cpu", "gpu", "cuda", "optix", "hip", "oneapi", "metal")
LINUX_LIBRARIES = {
    "libX11.so.6": "libx11-6",
    "libXrender.so.1": "libxrender1",
    "libXfixes.so.3": "libxfixes3",
    "libXi.so.6": "libxi6",
    "libXext.so.6": "libxext6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libSM.so.6": "libsm6",
    "libICE.so.6": "libice6",
    "libGL.so.1": "libgl1",
}
"""What `import bpy` needs even with no display, and the Debian package that has it."""
_MISSING_LIBRARY = re.compile(r"([\w.+-]+\.so[\d.]*): cannot open shared object file")


def installed_version() -> str | None:
    try:
        return importlib.metadata.version("bpy")
    except importlib.metadata.PackageNotFoundError:
        return None


def is_supported(version: str) -> bool:
    return ".".join(version.split(".")[:2]) in LINES.values()


def how_to_install(unsupported: str | None = None) -> str:
    """`unsupported` is the version that is there in its place, if one is."""
    python = sys.version_info[:2]
    if unsupported and python in LINES:
        return (
            f"Blender (bpy) {unsupported} is installed, and only {' and '.join(LINES.values())} "
            f"are supported. Run pip install 'bpy=={LINES[python]}.*'."
        )
    if python not in LINES:
        return (
            f"Blender (bpy) does not exist for Python {python[0]}.{python[1]}. Use Python 3.13 or "
            "3.11: `make assets` sets that up in a checkout."
        )
    return (
        "Blender (bpy) is not installed. Run `make assets` in a checkout, "
        "or pip install 'night-cat-maze[assets]'."
    )


def how_to_get_libraries(missing: list[str]) -> str:
    if all(library in LINUX_LIBRARIES for library in missing):
        cure = f"On Debian or Ubuntu: sudo apt install {' '.join(LINUX_LIBRARIES.values())}"
    else:
        cure = "Install it with your system's package manager."
    return f"Blender cannot start without the system's {', '.join(missing)}. {cure}"


def explain_failed_import(complaint: str) -> str:
    if library := _MISSING_LIBRARY.search(complaint):
        return how_to_get_libraries([library[1]])
    if "No module named 'bpy'" in complaint:
        return how_to_install()
    return (
        f"Blender (bpy) is installed but cannot start: {complaint}. "
        "Install it again; `nightcat-assets doctor` checks what it needs."
    )
