import pytest

from nightcat.ui.screens import picker

pytestmark = pytest.mark.gl


@pytest.mark.parametrize(("mode", "has_maps"), [("night-cat", True), ("ghost-maze", False)])
def test_the_picker_draws_no_map_for_a_game_with_a_cover(player, monkeypatch, mode, has_maps):
    mapped, thumbnail = [], picker.draw_thumbnail

    def noting(surface, level, *arguments):
        mapped.append(level)
        return thumbnail(surface, level, *arguments)

    monkeypatch.setattr(picker, "draw_thumbnail", noting)
    player.launch(mode).show_picker()
    player.wait(0.5)
    assert "Choose a maze" in player.texts()
    assert bool(mapped) == has_maps
