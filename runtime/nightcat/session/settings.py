"""Everything that the player can set, and the values that each may take."""

from collections.abc import Mapping
from dataclasses import dataclass

Value = bool | float | str
AUTOMATIC = "auto"


@dataclass
class Settings:
    """One is shared by the scene and the interface, which read it each frame."""

    brightness: float = 1.0
    """Multiplies the light before it is shown."""
    steady_light: bool = False
    """No flicker, and a dimming in place of a blackout."""
    reduced_motion: bool = False
    steep_camera: bool = False
    captions: bool = False
    health_pips: bool = False
    text_size: float = 1.0
    stick: bool = True
    """Whether the on-screen stick, or a game's own pad, is shown, and its buttons."""
    fullscreen: bool = False
    quality: str = AUTOMATIC
    music: float = 1.0
    effects: float = 1.0
    speed: float = 1.0
    race_ghost: bool = True
    pad_stick: str = "left"
    pad_sensitivity: str = "medium"
    toggle_held: bool = False
    """Whether a button that is for holding goes on at one press, and off at the next."""


def _percentages(least: int, most: int, step: int) -> tuple[float, ...]:
    return tuple(percent / 100 for percent in range(least, most + 1, step))


_SWITCH = (False, True)
STEPS: Mapping[str, tuple[Value, ...]] = {
    "fullscreen": _SWITCH,
    "quality": (AUTOMATIC, "low", "medium", "high"),
    "brightness": _percentages(60, 200, 10),
    "steep_camera": _SWITCH,
    "music": _percentages(0, 100, 10),
    "effects": _percentages(0, 100, 10),
    "captions": _SWITCH,
    "speed": _percentages(50, 100, 10),
    "race_ghost": _SWITCH,
    "stick": _SWITCH,
    "toggle_held": _SWITCH,
    "pad_stick": ("left", "right"),
    "pad_sensitivity": ("low", "medium", "high"),
    "text_size": (1.0, 1.2, 1.5),
    "reduced_motion": _SWITCH,
    "steady_light": _SWITCH,
    "health_pips": _SWITCH,
}
"""What the menu steps through. A file may also hold a number between two steps."""


def accepted(name: str, value: object) -> Value | None:
    """The value as the setting holds it, or None if it cannot."""
    least, most = STEPS[name][0], STEPS[name][-1]
    if isinstance(least, float) and isinstance(most, float):
        if isinstance(value, int | float) and not isinstance(value, bool):
            return float(value) if least <= value <= most else None
        return None
    word = value.strip().lower() if isinstance(value, str) else value
    return next((step for step in STEPS[name] if step == word), None)


def expectation(name: str) -> str:
    steps = STEPS[name]
    if isinstance(steps[0], float):
        return f"a number from {steps[0]:g} to {steps[-1]:g}, with no quotes"
    if steps is _SWITCH:
        return "true or false, with no quotes"
    return "one of " + ", ".join(map(str, steps))
