"""The game in a real window under Xvfb, with real key and mouse events from xdotool."""

import json
import signal
import subprocess

import pytest

from nightcat.games.registry import MODES, open_level
from nightcat.session.library import shipped_names
from nightcat.session.replay.file import encode
from support.button_levels import night
from support.real_window import DRIVER, game_window
from support.recorded_runs import bot_replay, short_level
from support.xvfb import needs_x11, xvfb

pytestmark = [pytest.mark.gl, needs_x11]

SMALL = ("--window", "400x300", "--quality", "low")
SCREEN = (800, 720)
START = 4.5
PAD_DRIVER = DRIVER.with_name("gamepad_window.py")
# Every walk ends at a wall and the cat is sealed in, so a slow machine cannot overshoot.
LEVEL = '''grid = """
#######
#S.F#C#
#.#.###
#G#..F#
#######
"""
'''


@pytest.fixture(scope="module")
def display():
    with xvfb(SCREEN) as started:
        yield started


@pytest.fixture
def level(tmp_path):
    (tmp_path / "level.toml").write_text(LEVEL)
    return tmp_path / "level.toml"


def assert_standing(window):
    before = window.wait_frames()
    after = window.wait(lambda state: state.tick > before.tick + 10)
    assert (after.x, after.z) == (before.x, before.z)


def test_a_player_plays_by_keys_and_mouse(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        assert window.wait_frames().tick == 0
        window.click("Play")
        window.wait(lambda state: state.tick > 0 and "Play" not in state.texts)

        # Shift must not change what a key means.
        with window.holding("shift"), window.holding("d"):
            window.wait(lambda state: "Relics: 1/2" in state.texts and state.x > 11)
        with window.holding("Down"):
            window.wait(lambda state: state.z > 11)
        window.key("r")
        state = window.wait(lambda state: "Relics: 0/2" in state.texts)
        assert (state.x, state.z) == (START, START)

        x, y = state.stick
        window.point(x, y)
        window.xdotool("mousedown", 1)
        window.wait(lambda state: state.stick_held)
        window.point(x + 60, y)
        window.wait(lambda state: state.taken == 1)
        window.xdotool("mouseup", 1)
        window.wait(lambda state: not state.stick_held)

        window.key("Escape")
        paused = window.wait(lambda state: state.menu == "PauseMenu")
        assert window.wait_frames().tick == paused.tick
        window.key("Escape")
        window.wait(lambda state: state.tick > paused.tick and "Resume" not in state.texts)

        window.click_in_corner("Restart")
        assert window.wait(lambda state: state.taken == 0).x == START
        assert_standing(window)

        window.key("Escape")
        window.wait(lambda state: state.menu == "PauseMenu")
        window.click("Quit")
        status, out, errors = window.finish()
        assert (status, out) == (0, "")
        # Xlib itself remarks on an extension that Xvfb lacks.
        assert [line for line in errors.splitlines() if not line.startswith("Xlib:")] == []


@pytest.mark.long
def test_the_stick_starts_a_run_and_losing_focus_pauses_it(display, tmp_path, level):
    no_sound_device = {"ALSOFT_DRIVERS": "none"}
    with game_window(display, tmp_path, "play", level, *SMALL, **no_sound_device) as window:
        window.point(*window.wait().stick)
        window.wait_frames(2)
        window.xdotool("click", 1)
        window.wait(lambda state: state.phase == "playing")

        # The key comes up while the window cannot hear it.
        with window.holding("d"):
            window.wait(lambda state: state.x > START)
            window.point(700, 700)
            desktop = window.xdotool("search", "--maxdepth", 0, "--name", "")
            window.xdotool("windowfocus", desktop)
            window.wait(lambda state: state.phase == "paused" and not state.focused)
        window.focus()
        window.key("r")
        assert window.wait(lambda state: state.phase == "playing").x == START
        assert_standing(window)

        window.process.send_signal(signal.SIGINT)
        status, out, errors = window.finish()
        assert (status, out) == (130, "")
        assert "Traceback" not in errors


@pytest.mark.long
def test_the_title_survives_a_resize_and_picks_a_level_by_keyboard(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        window.xdotool("windowsize", window.wait().window, 360, 520)
        window.wait(lambda state: state.size == [360, 520])
        window.click("Levels")
        window.wait(lambda state: state.menu == "Picker")
        window.point(0, 0)
        window.wait_frames(2)
        window.key("Escape")
        window.wait(lambda state: state.menu == "Title")
        for key in ("Tab", "Return"):
            window.key(key)
        window.wait(lambda state: state.menu == "Picker")
        # So narrow a window has its cards in one column.
        for key in ("Down", "Return"):
            window.key(key)
        second = open_level(shipped_names("night-cat")[1]).level
        state = window.wait(lambda state: state.menu == "Title")
        assert tuple(state.rows) == second.rows
        assert second.name in state.texts


@pytest.mark.long
def test_a_saved_level_reloads_in_place_and_a_bad_one_is_shown(display, tmp_path, level):
    status = tmp_path / "status.json"

    def report(serial, state, message=""):
        fields = {"serial": serial, "state": state, "message": message}
        status.with_suffix(".new").write_text(json.dumps(fields))
        status.with_suffix(".new").replace(status)

    with game_window(display, tmp_path, "play", level, "--reload", status, *SMALL) as window:
        window.key("Return")
        with window.holding("d"):
            window.wait(lambda state: state.x > 11.4)
        before = window.wait_frames()

        report(1, "building")
        window.wait(lambda state: "Rebuilding..." in state.texts)
        report(1, "error", "style.toml: no such colour")
        window.wait(lambda state: "style.toml: no such colour" in state.texts)

        level.write_text(LEVEL.replace("G", "."))
        report(2, "ok")
        failed = window.wait(lambda state: any("level.toml" in text for text in state.texts))
        assert (failed.rows, failed.phase) == (before.rows, "playing")

        level.write_text(LEVEL.replace("#S.F#C#", "#S.F.##").replace("#G#..F#", "#G#.F#C"))
        report(3, "ok")
        after = window.wait(lambda state: state.rows != before.rows)
        assert (after.window, after.x, after.taken) == (before.window, before.x, 1)
        assert after.tick > before.tick
        with window.holding("d"):
            window.wait(lambda state: state.x > 14)
        assert not any("level.toml" in text for text in window.wait().texts)


@pytest.mark.long
def test_a_rebound_key_works_in_every_game_after_a_relaunch(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        for text in ("Settings", "Controls", "Keys and buttons", "D"):
            window.click(text)
        window.wait(lambda state: "Press..." in state.texts)
        window.key("x")
        window.wait(lambda state: "X" in state.buttons and "D" not in state.buttons)
        # Leaving the fixture kills it: what has been set must already be on the disk.

    for mode in MODES:
        with game_window(display, tmp_path, "play", short_level(mode, tmp_path), *SMALL) as window:
            window.key("space")
            start = window.wait(lambda state: state.tick > 0 and state.menu is None)
            with window.holding("d"):
                assert window.wait_frames().x == start.x
            with window.holding("x"):
                window.wait(lambda state, start=start: state.x > start.x + 1)


@pytest.mark.long
def test_keys_go_by_position_and_are_labelled_for_the_layout(tmp_path, level):
    with xvfb() as french:
        subprocess.run(["setxkbmap", "fr"], env=french.environment, check=True)
        with game_window(french, tmp_path, "play", level, *SMALL) as window:
            window.click("Play")
            texts = window.wait(lambda state: "Move" in state.texts).texts
            assert {"Z", "Q", "S", "D"} <= set(texts) and not {"W", "A"} & set(texts)


@pytest.mark.long
def test_fullscreen_is_remembered_and_a_software_renderer_gets_low_quality(display, tmp_path, home):
    arguments = ("play", short_level("night-cat", tmp_path), "--window", "400x300")
    with game_window(display, tmp_path, *arguments) as window:
        assert window.wait().quality == "low"
        window.key("F11")
        window.wait(lambda state: state.size == list(SCREEN))
    assert json.loads((home / "settings.json").read_text())["fullscreen"] is True
    with game_window(display, tmp_path, *arguments) as window:
        window.wait(lambda state: state.size == list(SCREEN))
        window.key("F11")
        window.wait(lambda state: state.size == [400, 300])


@pytest.mark.long
def test_alt_enter_is_fullscreen_and_presses_no_button(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        window.key("Alt_L+Return")
        state = window.wait(lambda state: state.size == list(SCREEN) or state.phase != "title")
        assert (state.size, window.wait_frames().phase) == (list(SCREEN), "title")
        window.focus()
        window.key("Return")
        window.wait(lambda state: state.phase == "playing")
        with window.holding("Alt_R"), window.holding("Return"):
            window.wait(lambda state: state.size == [400, 300])
            frame = window.wait().frame
            # Long enough for the key to repeat.
            state = window.wait(lambda now: now.frame > frame + 30 or now.size != [400, 300])
        assert (state.size, state.phase) == ([400, 300], "playing")


@pytest.mark.parametrize(
    ("screen", "zoom", "options", "size"),
    [
        ((2560, 1440), 1.25, (), [1600, 900]),
        ((1920, 1080), 1.5, (), [1632, 918]),
        ((1366, 768), 1, (), [1280, 720]),
        ((1920, 1080), 2, ("--window", "1280x720"), [1280, 720]),
    ],
)
@pytest.mark.long
def test_the_window_grows_on_a_dense_screen_but_stays_on_it(
    tmp_path, level, screen, zoom, options, size
):
    # This takes the place of the zoom that Panda3D asks Windows for.
    (tmp_path / "zoom.prc").write_text(f"display-zoom {zoom}")
    arguments = ("play", level, "--quality", "low", *options)
    with (
        xvfb(screen) as dense,
        game_window(dense, tmp_path, *arguments, PANDA_PRC_PATH=str(tmp_path)) as window,
    ):
        said = window.xdotool("getwindowgeometry", "--shell", window.wait().window)
        place = {k: int(v) for k, v in (line.split("=") for line in said.splitlines())}
        assert [place["WIDTH"], place["HEIGHT"]] == size
        window.wait(lambda state: state.size == size)
        assert 0 <= place["X"] <= screen[0] - size[0] and 0 <= place["Y"] <= screen[1] - size[1]


@pytest.mark.long
def test_leaving_a_remembered_fullscreen_gives_the_grown_window(tmp_path, level, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "fullscreen": true, "quality": "low"}')
    (tmp_path / "zoom.prc").write_text("display-zoom 1.1")
    with (
        xvfb((1680, 1050)) as dense,
        game_window(dense, tmp_path, "play", level, PANDA_PRC_PATH=str(tmp_path)) as window,
    ):
        window.wait(lambda state: state.size == [1680, 1050])
        window.key("F11")
        assert window.wait(lambda state: state.size != [1680, 1050]).size == [1408, 792]


@pytest.mark.long
def test_a_gamepad_plays_in_a_real_window_and_sdl_leaves_sigterm_alone(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL, driver=PAD_DRIVER) as window:
        (tmp_path / "held.txt").write_text("")
        window.wait(lambda state: "Gamepad 1 is connected: Test pad" in state.texts)
        (tmp_path / "held.txt").write_text("a")
        window.wait(lambda state: state.phase == "playing")
        (tmp_path / "held.txt").write_text("dpright")
        window.wait(lambda state: state.taken == 1)
        window.process.terminate()
        assert window.finish()[0] == -signal.SIGTERM


@pytest.mark.long
def test_without_sdl_the_game_says_so_and_plays_by_keys(display, tmp_path, level):
    broken = {"PYSDL2_DLL_PATH": str(tmp_path)}
    (tmp_path / "libSDL2.so").write_text("damaged")
    with game_window(display, tmp_path, "play", level, *SMALL, **broken) as window:
        assert "Gamepads will not work" in " ".join(window.wait_frames().texts)
        window.key("Return")
        with window.holding("d"):
            window.wait(lambda state: state.taken == 1)


@pytest.mark.long
def test_a_damaged_file_and_a_crash_are_explained_on_screen(display, tmp_path, level, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "mus')
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        window.wait(lambda state: "settings.json is damaged" in " ".join(state.texts))
        window.process.send_signal(signal.SIGSEGV)
        window.finish()
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        window.wait(lambda state: "crashed last time" in " ".join(state.texts))
    (log,) = (home / "logs").glob("*.log")
    assert "Segmentation fault" in log.read_text()


@pytest.mark.long
def test_the_replay_command_shows_a_run_to_its_ending(display, tmp_path, home):
    replay = bot_replay(level=short_level("night-cat", tmp_path))
    (tmp_path / "run.replay").write_bytes(encode(replay))
    arguments = ("replay", "run.replay", *SMALL)
    with game_window(display, tmp_path, *arguments, first_phase="ended") as window:
        state = window.wait(lambda state: "You escaped!" in state.texts)
        assert (state.watching, state.tick) == (True, replay.ticks)
    assert not (home / "records.json").exists()


@pytest.mark.parametrize("shade", ["space", "Shift_L"])
@pytest.mark.long
def test_shade_and_flare_work_by_key_and_mouse(display, tmp_path, home, shade):
    """A modifier must not rename the keys and clicks that come while it is down."""
    if shade == "Shift_L":
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text('{"format": 1, "keys": {"shade": "lshift"}}')
    with game_window(display, tmp_path, "play", night(tmp_path), *SMALL) as window:
        window.key("Return")
        start = window.wait(lambda state: state.tick)
        with window.holding(shade):
            window.wait(lambda state: state.shaded)
            window.key("d")
            window.key("f")
            state = window.wait(lambda state: state.oil == start.oil - 1 and state.x > start.x)
            window.point(*state.actions["flare"])
            window.wait(lambda state: state.actions_shown)
            window.xdotool("click", 1)
            assert window.wait(lambda state: state.oil == start.oil - 2).shaded
        window.wait(lambda state: not state.shaded)
        window.point(*state.actions["shade"])
        window.xdotool("mousedown", 1)
        window.wait(lambda state: state.shaded)
        window.xdotool("mouseup", 1)
        window.wait(lambda state: not state.shaded)
