"""The player's choices about how the game looks and moves."""

from dataclasses import dataclass


@dataclass
class Comfort:
    """One is shared by the stage and the canvas, which read it each frame: changes show at once."""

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
    """Whether the on-screen stick, or a game's own pad, is shown."""
