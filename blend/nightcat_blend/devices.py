"""Switches on the GPU that Cycles is to bake with."""

import bpy

from nightcat_maze.errors import UserError

_FASTEST_FIRST = ("optix", "cuda", "metal", "hip", "oneapi")


def switch_on(device: str) -> str:
    """Takes `cpu`, a Cycles backend, or `gpu` for the first that works; gives the one in use."""
    if device == "cpu":
        return device
    preferences = bpy.context.preferences.addons["cycles"].preferences
    for backend in _FASTEST_FIRST if device == "gpu" else (device,):
        try:
            preferences.compute_device_type = backend.upper()
        except TypeError:  # This platform's Blender is built without it.
            continue
        listed = preferences.get_devices_for_type(backend.upper())
        # Cycles lists the CPU under every backend, and falls back to it without a word.
        if any(found.type == backend.upper() for found in listed):
            for found in listed:
                found.use = found.type == backend.upper()
            return backend
    wanted = "GPU" if device == "gpu" else f"{device.upper()} device"
    raise UserError(
        f"Cycles finds no {wanted} on this machine. Check the graphics driver, "
        "or leave out --device to bake on the CPU."
    )
