"""A browser's keys and buttons get the names that the desktop saves."""

import pytest

from nightcat.browser.devices import key_of, reading_of
from nightcat.session.bindings import DEFAULTS, PAD


@pytest.mark.parametrize(
    ("code", "key"),
    {
        "KeyW": "w",
        "Digit1": "1",
        "ArrowUp": "arrow_up",
        "PageDown": "page_down",
        "ShiftLeft": "lshift",
        "ControlRight": "rcontrol",
        "Backslash": "\\",
        "Slash": "/",
        "NumpadEnter": "enter",
        "Escape": "escape",
        "F2": "f2",
    }.items(),
)
def test_keys(code, key):
    assert key_of(code) == key


def test_a_standard_gamepad_has_every_default_button():
    reading = reading_of("Pad", [1.0] * 17, [0.5, -0.5, 0, 0])
    triggers = {f"{PAD}ltrigger", f"{PAD}rtrigger"}
    assert {key for key in DEFAULTS.values() if key.startswith(PAD)} - reading.buttons == triggers
    assert (reading.axes["lefty"], reading.axes["righttrigger"]) == (-0.5, 1)


def test_an_odd_device_with_few_axes_and_buttons_is_at_rest():
    reading = reading_of("Wheel", [], [0.0])
    assert (reading.buttons, len(reading.axes), any(reading.axes.values())) == (set(), 6, False)
