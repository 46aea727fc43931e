"""Settings take effect at once, and are there at the next launch."""

from dataclasses import replace

import numpy as np
import pytest

from nightcat.app.auto_quality import AutoQuality
from nightcat.desktop.window import capture
from nightcat.games.registry import MODES
from nightcat.scene.quality import QUALITIES
from nightcat.scene.sound.voice import Bus

pytestmark = pytest.mark.gl


def buffers_of(app):
    return sorted(each.name for each in app.backend.renderer.base.graphicsEngine.windows)


@pytest.mark.parametrize("mode", MODES)
def test_brightness_and_quality_change_a_paused_run_in_place(player, mode):
    app = player.launch(mode)
    player.tap("space")
    player.wait(2)
    player.tap("escape")
    player.click("Settings")
    player.wait(0.5)
    app.canvas.set_visible(False)
    game, buffers = app.run.game, buffers_of(app)
    assert "sharp" in buffers
    buffers = [name for name in buffers if name != "sharp"]  # Only low quality draws figures again.
    before = np.mean(capture(app.backend.renderer.base))
    player.tap("s", "s", "d")
    player.wait(0.1)
    assert app.host.context.quality == QUALITIES["medium"]
    assert np.mean(capture(app.backend.renderer.base)) == pytest.approx(before, rel=0.3)
    assert (app.run.game, buffers_of(app)) == (game, buffers)
    before = np.mean(capture(app.backend.renderer.base))
    player.tap("s", *"ddddd", "r")
    player.wait(0.1)
    assert np.mean(capture(app.backend.renderer.base)) > before * 1.05
    app.canvas.set_visible(True)
    player.tap("escape", "escape")
    player.play_out()
    assert app.run.game is game and "New best!" in player.texts()

    app = player.launch(mode, quality=None)
    assert (app.settings.brightness, app.host.quality) == (1.5, "medium")


def test_each_volume_turns_down_only_its_own_sounds(player):
    app = player.launch()
    voices = app.host.mixer.stems({"click": Bus.MUSIC, "hover": Bus.EFFECTS})
    for voice in voices:
        voice.volume = 1
    for quiet, loud in ((Bus.MUSIC, Bus.EFFECTS), (Bus.EFFECTS, Bus.MUSIC)):
        app.live_settings.set(loud.name.lower(), 1.0)
        app.live_settings.set(quiet.name.lower(), 0.0)
        assert {voice.bus for voice in voices if voice.cue.gain} == {loud}


def test_half_speed_takes_half_the_steps(player):
    app = player.launch()
    app.live_settings.set("speed", 0.5)
    player.tap("space")
    player.wait_for_opening()
    player.wait(2)
    assert app.run.game.tick == 60


def test_a_message_waits_while_the_game_is_paused(player):
    app = player.launch()
    player.tap("space")
    player.wait(1)
    app.lose_focus()
    player.wait(10)
    assert any("Beware" in text for text in player.texts())


def test_difficulty_waits_for_the_next_run_and_each_game_keeps_its_setup(player):
    app = player.launch()
    player.tap("space")
    player.wait_for_opening()
    player.wait(0.5)
    app.live_settings.set_difficulty("hard")
    assert app.run.game.setup.difficulty == "normal"
    player.tap("r")
    assert app.run.game.setup.difficulty == "hard"
    app.open_game("maze-escape")
    app.choose(lambda c: replace(c, setup=replace(c.setup, players=3, ai=1, difficulty="easy")))

    # From a third game, so that both come from the disk: one that is left is kept as it was.
    app = player.launch("ghost-maze")
    app.open_game("maze-escape")
    setup = app.run.game.setup
    assert (setup.players, setup.ai, setup.difficulty) == (3, 1, "easy")
    app.open_game("night-cat")
    assert app.run.game.setup.difficulty == "hard"


def test_a_held_direction_repeats_in_a_menu(player):
    app = player.launch()
    app.show_settings("Sound")
    app.press_key("a")
    player.wait(0.3)
    assert app.settings.music == 0.9
    player.wait(3)
    assert app.settings.music == 0


@pytest.mark.parametrize(("chosen", "outcome"), [("auto", "low"), ("high", "high")])
def test_a_slow_start_lowers_the_quality_unless_the_player_chose_it(player, home, chosen, outcome):
    app = player.launch()
    app.live_settings.automatic = AutoQuality("A graphics card")
    app.live_settings.set("quality", chosen)
    assert app.host.quality != "low"
    for _ in range(60):
        app.live_settings.note_frame(0.1)
    assert app.host.context.quality == QUALITIES[outcome]
    assert f'"quality": "{chosen}"' in (home / "settings.json").read_text()


def test_a_quality_from_the_command_line_is_not_saved(player, home):
    player.launch(quality="high").live_settings.set("captions", True)
    assert "quality" not in (home / "settings.json").read_text()
