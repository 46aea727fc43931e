"""What the settings page offers, and what it says about each thing."""

from typing import NamedTuple

DIFFICULTY, KEYS = "difficulty", "keys"
"""The two rows that are not fields of `Settings`."""


class Row(NamedTuple):
    name: str
    label: str
    hint: str


TABS = {
    "Picture": (
        Row("fullscreen", "Fullscreen", "Fills the screen. So does F11 or Alt+Enter."),
        Row("quality", "Quality", "Auto drops to low if the game runs slowly."),
        Row("brightness", "Brightness", "Turn it up if the corridors are hard to make out."),
        Row("steep_camera", "Steeper camera", "Looks down from higher up, so walls hide less."),
    ),
    "Sound": (
        Row("music", "Music", "How loud the music is."),
        Row("effects", "Effects", "How loud everything else is."),
        Row("captions", "Captions", "Puts sounds in words, with an arrow to where they are."),
    ),
    "Game": (
        Row(DIFFICULTY, "Difficulty", "For this game, from your next run. Each has its records."),
        Row("speed", "Game speed", "Slows everything, the clock too. Records still count."),
        Row("race_ghost", "Race your best", "A pale ghost runs your best run beside you."),
    ),
    "Comfort": (
        Row("text_size", "Text size", "Makes text and panels larger, as far as they fit."),
        Row("reduced_motion", "Reduced motion", "Stops the camera shaking and panels sliding."),
        Row("steady_light", "Reduced flicker", "Lights burn steadily, and dim without going out."),
        Row("health_pips", "Health pips", "In Ghost Maze, shows your health as a row of flames."),
    ),
    "Controls": (
        Row(
            KEYS, "Keys and buttons", "Choose the keys for each player, and the gamepad's buttons."
        ),
        Row(
            "toggle_held", "Toggle shade", "In Nine Lives, one press shades and the next unshades."
        ),
        Row("stick", "On-screen stick", "Steer, and press any buttons, by mouse or touch."),
        Row("pad_stick", "Gamepad stick", "Which stick steers. The direction pad always does."),
        Row(
            "pad_sensitivity", "Sensitivity", "Higher gives full speed for less lean of the stick."
        ),
    ),
}
