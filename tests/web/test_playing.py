"""The built site in real Chromium: keys, fingers, a gamepad, a screen reader and sound."""

import pytest

from nightcat.scene.shaders import VARIANTS
from nightcat.ui.theme import MARGIN
from nightcat.ui.widgets.stick import SIZE

pytestmark = pytest.mark.gl

PHONE = (390, 844)
STICK = (MARGIN + SIZE / 2, PHONE[1] - MARGIN - SIZE / 2)
PLAYER = "program.app.run.game.players[0]"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# All that would reach the speakers goes past a meter for each ear.
METER = """{
  const connect = AudioNode.prototype.connect;
  window.contexts = new Set();
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      contexts.add(target.context);
      if (!window.ears) {
        window.splitter = new ChannelSplitterNode(target.context);
        window.ears = [0, 1].map(() => new AnalyserNode(target.context, { fftSize: 16384 }));
        ears.forEach((ear, n) => connect.call(splitter, ear, n));
      }
      connect.call(this, splitter);
    }
    return connect.apply(this, arguments);
  };
  window.levels = () => (window.ears ?? []).map((ear) => {
    const samples = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });
}"""


def test_by_keys_play_take_a_fish_pause_and_restart(visit):
    player = visit(size=(480, 400), live=True)
    page = player.page
    page.keyboard.press("Enter")
    page.get_by_text("Relics: 0/8").wait_for()
    page.keyboard.down("d")
    page.get_by_text("Relics: 1/8").wait_for()
    page.keyboard.up("d")
    page.keyboard.press("Escape")
    page.get_by_text("Paused").wait_for()
    tick = player.python("program.app.run.game.tick")
    page.wait_for_timeout(500)
    assert player.python("program.app.run.game.tick") == tick
    page.keyboard.press("r")
    page.get_by_text("Relics: 0/8").wait_for()

    page.evaluate(HIDE, True)
    assert player.python("program.app.phase") == "paused"


@pytest.mark.long
def test_by_touch_the_stick_starts_and_steers_and_a_second_finger_shades(visit):
    player = visit("?game=nine-lives", PHONE, phone=True)
    page = player.page
    session = page.context.new_cdp_session(page)

    def touch(kind, *places, first=0):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places, first)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def walks(seconds):
        before = player.python(f"{PLAYER}.x, {PLAYER}.z")
        player.wait(seconds)
        after = player.python(f"{PLAYER}.x, {PLAYER}.z")
        return [round(b - a, 1) for a, b in zip(before, after, strict=True)]

    north, west = (STICK[0], STICK[1] - 40), (STICK[0] - 40, STICK[1])
    touch("touchStart", STICK)
    assert player.python("program.app.phase") == "playing"
    touch("touchMove", north)
    player.until("program.app.interface.stick.command.moves")
    east, south = walks(2.5)
    assert (east, south < -2) == (0, True)
    assert "Space" not in player.text()

    box = page.get_by_role("img", name="Shade").bounding_box()
    shade = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch("touchMove", west)
    touch("touchStart", west, shade)
    assert walks(0.5)[0] < -0.5
    assert player.python("program.app.run.game.shaded")
    touch("touchEnd", shade, first=1)
    assert walks(0.3)[0] < -0.5
    assert not player.python("program.app.run.game.shaded")
    touch("touchEnd")
    player.wait(0.3)
    assert walks(0.3) == [0, 0]

    touch("touchStart", (180, 400), (210, 420))
    for spread in range(10, 150, 20):
        touch("touchMove", (180 - spread, 400 - 2 * spread), (210 + spread, 420))
    touch("touchEnd")
    still = "[visualViewport.scale, scrollX, scrollY, String(getSelection())]"
    assert page.evaluate(still) == [1, 0, 0, ""]

    # On its side, with a notch.
    page.set_viewport_size({"width": 844, "height": 390})
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}})
    page.wait_for_function("document.querySelector('main').clientWidth === 750", polling=50)
    page.screenshot()  # The page learns its size as it is next painted.
    player.wait(0)
    player.wait(0.5)
    pause = player.button("Pause").bounding_box()
    assert 750 < pause["x"] + pause["width"] < 844 - 47
    player.button("Pause").tap(force=True)
    assert player.python("program.app.phase") == "paused"


@pytest.mark.long
def test_a_screen_reader_can_work_the_menus_and_a_players_text_stays_text(visit):
    player = visit()
    page = player.page

    def focused():
        return page.evaluate("document.activeElement.getAttribute('aria-label')")

    assert focused() == "Play"
    order = []
    for _ in range(4):
        page.keyboard.press("Tab")
        order.append(focused())
    assert order == ["Levels", "New maze", "Maze of the day", "Night Cat Maze"]
    assert page.get_by_role("button", pressed=True).count() == 1
    page.keyboard.press("ArrowRight")
    player.wait(0)
    assert focused() == "Nine Lives"

    player.button("Settings").evaluate("button => button.click()")  # With no pointer.
    player.wait(0.6)
    assert (focused(), player.button("Play").count()) == ("Picture", 0)
    player.button("Fullscreen Off").click(force=True)
    page.wait_for_function("document.fullscreenElement", polling=50)
    page.evaluate("document.exitFullscreen()")
    page.screenshot()
    player.until("not program.app.settings.fullscreen")

    name = "<img src=x onerror=alert(1)>"
    player.drop(mine_toml=f'name = "{name}"\ngrid = "S.F.G"\n'.encode())
    player.until(f"program.app.config.setup.level.name == {name!r}")
    player.wait(0.6)
    assert name[:12] in player.text()
    assert page.locator("img[src=x]").count() == 0
    page.keyboard.press("Enter")
    page.keyboard.down("ArrowRight")
    player.wait(6)
    assert player.python("program.app.run.game.outcome") == "won"
    assert player.said("!")


@pytest.mark.long
def test_every_shader_can_be_compiled_ahead(visit):
    """A software renderer may not offer to do that in the background."""
    player = visit(size=(320, 240))
    compiled = player.page.evaluate(
        """() => {
          const { three } = game.renderer;
          three.extensions.has = () => true;
          while (game.renderer.unusedVariants.length) game.frame(0);
          return three.info.programs.map((program) => program.getUniforms()).length;
        }"""
    )
    assert compiled == len(VARIANTS)
    assert not player.page.get_by_role("dialog").is_visible()


@pytest.mark.long
def test_a_gamepad_starts_the_game_and_steers(visit):
    pad = "{index: 0, id: 'Pad (Vendor: 1)', axes: [0, 0, 0, 0], buttons: [{value: 0}]}"
    player = visit(script=f"window.pad = {pad}; navigator.getGamepads = () => [pad, null]")
    assert player.said("Gamepad 1") == "Gamepad 1 is connected: Pad"
    player.page.evaluate("pad.buttons[0].value = 1; game.frame(0); pad.axes[0] = 1; game.frame(0)")
    player.wait(3)
    assert "Relics: 1/8" in player.text()


@pytest.mark.long
def test_sound_starts_at_the_first_key_and_is_placed(visit):
    player = visit(script=METER)
    page = player.page
    player.until("all(sample.peaks != (0,) for sample in program.sound.samples.values())")
    assert page.evaluate("contexts.size") == 0
    page.keyboard.press("x")
    page.wait_for_function("Math.min(...levels()) > 0.01 && levels().length", polling=50)

    player.python("mixer = program.app.host.mixer\nmixer.stop(mixer.voices)")
    page.wait_for_function("Math.max(...levels()) < 1e-4", polling=50)
    player.python(
        "voice = mixer.loop('cat_yowl', placed=True); voice.cue.pan, voice.volume = -0.9, 1\n"
        "mixer.set_volumes(music=1, effects=1)"
    )
    heard = page.wait_for_function("levels()[0] > 0.05 && levels()", polling=50).json_value()
    assert heard[0] > 5 * heard[1]

    page.evaluate(HIDE, True)
    page.wait_for_function("[...contexts][0].state === 'suspended'", polling=50)
