"""Reading gamepads through SDL, on its virtual controllers."""

import os
import subprocess
import sys

import pytest

from nightcat.desktop.sdl import BUTTONS, Controllers
from support.virtual_gamepad import STANDARD, VirtualGamepad, from_database, sdl2

# What Linux's driver for each pad calls its buttons, in order. A trigger's click is not read.
DUALSENSE = "face_a face_b face_y face_x lshoulder rshoulder - - back start guide lstick rstick"
XBOX = "face_a face_b face_x face_y lshoulder rshoulder back start guide lstick rstick"
SWITCH = "face_b face_a face_x face_y share lshoulder rshoulder - - back start guide lstick rstick"
DUALSENSE_AS_PLAIN_HID = (
    "face_x face_a face_b face_y lshoulder rshoulder - - back start lstick rstick guide share"
)
REAL_PADS = {
    # Each has the GUID of its USB form, its buttons, its right stick's axes and its left trigger.
    "DualShock 4": ("030000004c050000cc09000011810000", DUALSENSE, (3, 4), "axis 2"),
    "DualSense": ("030000004c050000e60c000011810000", DUALSENSE, (3, 4), "axis 2"),
    "DualSense, no driver": (
        "030000004c050000e60c000011010000",
        DUALSENSE_AS_PLAIN_HID,
        (2, 5),
        "axis 3",
    ),
    "Xbox 360": ("030000005e0400008e02000014010000", XBOX, (3, 4), "axis 2"),
    "Switch Pro": ("030000007e0500000920000011810000", SWITCH, (2, 3), "button 7"),
}


@pytest.fixture
def controllers():
    started = Controllers()
    yield started
    started.close()


def python(code):
    command = [sys.executable, "-W", "error", "-c", code]
    inherited = {name: value for name, value in os.environ.items() if name != "PYSDL2_DLL_PATH"}
    done = subprocess.run(command, capture_output=True, text=True, env=inherited)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="SDL carries only its own system's database")
@pytest.mark.parametrize("make", REAL_PADS)
def test_each_make_has_the_right_buttons_by_sdls_database(controllers, make):
    guid, buttons, (right_x, right_y), trigger = REAL_PADS[make]
    pad = VirtualGamepad(from_database(guid))

    def read(**raw):
        pad.set_raw(**raw)
        return controllers.read()[pad.number]

    read()
    for number, name in enumerate(buttons.split()):
        assert read(buttons=[number]).buttons == ({f"pad_{name}"} - {"pad_-"}), number
    for hat, way in {1: "up", 2: "right", 4: "down", 8: "left"}.items():
        assert read(hat=hat).buttons == {f"pad_dpad_{way}"}
    axes = read(axes={0: 1, 1: -1, right_x: -0.5, right_y: 0.5}).axes
    sticks = [axes[name] for name in ("leftx", "lefty", "rightx", "righty")]
    assert sticks == pytest.approx([1, -1, -0.5, 0.5], abs=1e-3)
    kind, number = trigger.split()
    pulled, let_go = ({"axes": {int(number): end}} for end in (1, -1))
    if kind == "button":
        pulled, let_go = {"buttons": [int(number)]}, {}
    assert [read(**raw).axes["lefttrigger"] for raw in (pulled, let_go)] == [1, 0]


def test_every_button_that_sdl_knows_has_its_own_name(controllers):
    pad, seen = VirtualGamepad(), []
    controllers.read()
    for button in STANDARD:
        pad.hold(button)
        seen += controllers.read()[pad.number].buttons
    assert sorted(seen) == sorted(BUTTONS) and len(seen) == sdl2.SDL_CONTROLLER_BUTTON_MAX


def test_gamepads_come_and_go_and_a_wheel_is_not_one(controllers):
    before = set(controllers.read())
    first, _wheel, second = VirtualGamepad(), VirtualGamepad(None), VirtualGamepad()
    assert controllers.read().keys() - before == {first.number, second.number}
    first.unplug()
    second.hold("a")
    third = VirtualGamepad()
    readings = controllers.read()
    assert readings.keys() - before == {second.number, third.number}
    assert (readings[second.number].buttons, readings[third.number].buttons) == (
        {"pad_face_a"},
        set(),
    )


def test_no_events_pile_up(controllers):
    pad = VirtualGamepad()
    for step in range(10):
        pad.hold(STANDARD[step], leftx=step / 10)
        controllers.read()
    assert not sdl2.SDL_HasEvents(sdl2.SDL_FIRSTEVENT, sdl2.SDL_LASTEVENT)


def test_sdl_starts_with_no_warning_and_no_other_program():
    code = """
import platform, sys
platform.machine()  # On Windows this may start one of its own.
started = []
sys.addaudithook(lambda event, what: event == "subprocess.Popen" and started.append(what[1]))
from nightcat.desktop.sdl import Controllers
Controllers().read()
print(started)
"""
    assert python(code) == "[]"


def test_a_simulation_does_not_load_sdl():
    code = """
import sys
from nightcat import api, cli
api.simulate(api.random_level(1, size=(11, 9)))
cli.cli.main(["simulate", "--json"], standalone_mode=False)
print([name for name in sys.modules if "sdl" in name])
"""
    assert python(code).splitlines()[-1] == "[]"


@pytest.mark.parametrize("folder", ["", "missing"])
def test_an_sdl_that_cannot_be_found_is_a_user_error(tmp_path, folder):
    code = f"""
import os
os.environ["PYSDL2_DLL_PATH"] = {str(tmp_path / folder)!r}
from nightcat.desktop.sdl import Controllers, UserError
try:
    Controllers()
except UserError as error:
    print(error)
"""
    assert python(code).startswith("Gamepads will not work")
