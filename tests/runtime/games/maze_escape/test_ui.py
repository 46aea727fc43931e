"""Maze Escape's setup screen, HUD, direction buttons and endings, with no window."""

import pytest

from nightcat.cli.options import choose
from nightcat.games.maze_escape.sim import EFFECTS, MODE, EventKind, Kind
from nightcat.games.maze_escape.ui.buttons import DirectionButtons
from nightcat.games.maze_escape.ui.ending import ending
from nightcat.games.maze_escape.ui.hud import MazeEscapeHud
from nightcat.games.maze_escape.ui.layout import margins
from nightcat.games.maze_escape.ui.setup import SetupScreen
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import STAND, Command, Outcome
from nightcat.ui.geometry import Rect
from nightcat_maze.limits import SEEDS
from support.escape_games import escape_of, fell, run, until
from support.sim_games import EAST
from support.staged_interface import StagedInterface, assert_tidy, inside, overlap

SIZES = [(640, 480), (1280, 720), (540, 960)]


def setup_screen(size=(720, 600), **setup):
    staged = StagedInterface(choose(mode="maze-escape", **setup), size)
    staged.open(SetupScreen(staged.canvas, staged, staged.game))
    return staged


def click_option(staged, heading, text):
    y = staged.place_of(heading)[1]
    labels = staged.canvas.labels()
    at = next(r.centre for said, r in labels if said == text and abs(r.centre[1] - y) < 5)
    staged.interface.press(at)
    staged.interface.release(at)
    return staged.config.setup


def playing(game, size=(1280, 720)):
    staged = StagedInterface(RunConfig(MODE, game.setup), size)
    staged.game = game
    staged.interface.use_pad(DirectionButtons)
    hud = MazeEscapeHud(staged.canvas, game, lambda x, z, height: (x / 60, -z / 60))
    staged.interface.show_hud(hud)
    staged.wait(0.5)
    return staged


def show(staged, events):
    staged.interface.react(events)
    staged.wait(0.4)
    return " ".join(staged.texts())


@pytest.mark.parametrize("size", SIZES)
def test_the_setup_screen_fits_and_explains_every_item(size):
    staged = setup_screen(size, players=3, ai=1)
    assert_tidy(staged.canvas)
    assert {"Spinach", "Carrot", "Sword", "Ice cube", "Poop", "Wine"} <= set(staged.texts())


def test_the_menu_clamps_the_ai_count_to_the_players():
    assert click_option(setup_screen(players=2), "AI players", "3").ai == 2
    fewer = click_option(setup_screen(players=3, ai=3), "Players", "1")
    assert (fewer.players, fewer.ai) == (1, 1)


def test_space_starts_whichever_button_has_the_focus():
    staged = setup_screen()
    staged.interface.press_key("arrow_up")
    before = staged.config
    staged.interface.press_key("space")
    assert (staged.asked, staged.config) == (["restart"], before)


def test_unused_slots_are_hidden():
    names = [text for text in playing(escape_of("S..G", 2, 1)).texts() if text[-1] in "123"]
    assert names == ["Player 1", "AI 2"]


@pytest.mark.parametrize("size", [*SIZES, (800, 790), (2560, 1080)])
def test_the_hud_fits_any_window_and_leaves_the_mazes_room_clear(size):
    game = escape_of("S..G", 3)
    for kind in EFFECTS:
        game.players[0].grant(kind, 200)
    staged = playing(game, size)
    interface, window = staged.interface, staged.canvas.rect
    left, top, right, bottom = (side / staged.canvas.scale for side in margins(size, 1))
    room = Rect(left, top, window.width - left - right, window.height - top - bottom)
    layers = (interface.hud.cards, interface.hud.messages, interface.corner, interface.stick)
    shown = [s for layer in layers for s in layer.sprites if staged.output.is_visible(s.id)]
    assert len(shown) > 20
    for sprite in shown:
        assert inside(sprite.rect, window)
        assert not overlap(sprite.rect, room.grown(-1)), sprite.labels


def test_an_effect_shows_its_seconds_and_a_bar_that_drains():
    game = escape_of("Ss..G")
    staged = playing(game)
    show(staged, until(game, EventKind.PICKED_UP, EAST))
    bar = staged.interface.hud.tags.players[0].timers.timers[Kind.SPINACH].bar
    full = staged.node(bar).zoom[0]
    assert "7" in staged.texts()
    show(staged, run(game, ticks=210))
    assert "4" in staged.texts()
    assert staged.node(bar).zoom[0] == pytest.approx(full / 2)
    show(staged, run(game, ticks=210))
    assert not staged.output.is_visible(bar.id)


def test_a_frozen_hole_counts_down():
    game = escape_of("Si.....C.G")
    staged = playing(game)
    assert "5 s" in show(staged, until(game, EventKind.FROZE, EAST))


def test_a_fallen_player_calls_for_help_and_the_exit_says_why_it_is_shut():
    game = escape_of("S2.1G", 2)
    staged = playing(game)
    assert {"Help!", "SHUT"}.isdisjoint(staged.texts())
    said = show(staged, until(fell(game, 1), EventKind.EXIT_SHUT, EAST))
    assert {"Help!", "SHUT", "Needs help!"} <= set(staged.texts())
    assert "Rescue Player 2 first" in said


def test_the_direction_buttons_are_for_a_small_window():
    assert not playing(escape_of("S..G")).interface.stick.opacity
    interface = playing(escape_of("S..G"), (640, 480)).interface
    pad, (x, y) = interface.stick, interface.stick.rect.centre
    interface.press((x - 45, y))
    assert pad.command == Command(-1, 0)
    interface.point((x + 45, y - 45))
    assert pad.command == Command(1, -1)
    interface.release(None)
    assert pad.command == STAND


@pytest.mark.parametrize(("ai", "shown"), [(1, True), (2, False)])
def test_the_direction_buttons_need_a_person_to_steer(ai, shown):
    interface = playing(escape_of("S......G", 2, ai), (640, 480)).interface
    interface.press(interface.stick.rect.centre)
    assert (interface.stick.opacity > 0, interface.stick.held) == (shown, shown)


@pytest.mark.parametrize(
    ("grid", "way", "end", "expected"),
    [
        ("S.G", EAST, EventKind.WON, {"All out!", "2/2"}),
        ("SC.G", STAND, EventKind.LOST, {"Swallowed!", "0/2"}),
    ],
)
def test_each_ending_tells_how_the_team_did(grid, way, end, expected):
    game = escape_of(grid, 2)
    until(game, end, way, way)
    staged = StagedInterface(RunConfig(MODE, game.setup))
    staged.open(ending(staged.canvas, staged, game))
    assert expected <= set(staged.texts())


def test_nobody_calls_for_help_once_the_run_is_lost():
    game = fell(escape_of("S2.1G", 2), 1)
    staged = playing(game)
    assert "Help!" in staged.texts()
    fell(game, 0).outcome = Outcome.LOST
    staged.wait(0.1)
    assert "Help!" not in staged.texts()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_call_for_help_hops_unless_motion_is_reduced(reduced_motion):
    staged = playing(fell(escape_of("S2.1G", 2), 1))
    staged.canvas.settings.reduced_motion = reduced_motion
    places = set()
    for _ in range(4):
        staged.wait(0.1)
        places.add(staged.place_of("Help!"))
    assert (len(places) == 1) == reduced_motion


@pytest.mark.parametrize("seed", [123_456, SEEDS[-1]])
def test_the_setup_screen_and_the_ending_give_the_seed(seed):
    staged = setup_screen((640, 480), seed=seed, players=3)
    assert any(f"Seed {seed} · 25 × 17" in text for text in staged.texts())
    assert_tidy(staged.canvas)
    staged.open(ending(staged.canvas, staged, staged.game))
    assert str(seed) in staged.texts()
    assert_tidy(staged.canvas)
