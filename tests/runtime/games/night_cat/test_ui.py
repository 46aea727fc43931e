import math

import pytest

from nightcat.games.night_cat.sim import EventKind
from nightcat.games.night_cat.ui import wording
from nightcat.sim.core import STAND, Command, Event
from nightcat.ui import icons
from nightcat.ui.backend import Image
from nightcat.ui.geometry import Rect
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.widgets.stick import stick_rect
from support.staged_interface import SIGHT, StagedInterface, choice_of, inside, overlap

EAST, WEST = Command(1, 0), Command(-1, 0)
CAT_WALLED_IN = "#######C"


def staged_run(row, size=(720, 600)):
    staged = StagedInterface(choice_of(row), size)
    return staged, staged.show_hud()


def test_counts_and_messages_follow_a_run():
    staged, _ = staged_run("GS.F.F.F" + CAT_WALLED_IN, (1280, 720))
    assert {"Relics: 0/3", "Hearts:", "Time: 0 s", "Find 3 relics. Beware the cat!"} <= set(
        staged.texts()
    )
    assert {"Find 3 relics, then the gate", "Move", "Restart", "Pause"} <= set(staged.texts())
    staged.walk(WEST, until=EventKind.GATE_SHUT)
    assert "The gate is shut. Find 3 more relics." in staged.texts()
    staged.walk(EAST, until=EventKind.PICKED_UP)
    assert {"Relics: 1/3", "Relic found! 2 to go.", "Time: 1 s"} <= set(staged.texts())
    staged.walk(EAST, until=EventKind.GATE_OPENED)
    assert {"Relics: 3/3", "Last relic! The blood gate is open!", "Reach the blood gate!"} <= set(
        staged.texts()
    )
    staged.walk(WEST, until=EventKind.WON)
    assert "You slip through the gate!" in staged.texts()
    staged.wait(3)
    assert "You slip through the gate!" not in staged.texts()


@pytest.mark.parametrize(
    ("row", "story", "greeting"),
    [
        ("SG.C", "a cat on your trail. Find your way out", "Reach the gate. Beware the cat!"),
        (
            "SFGCC",
            "two cats on your trail. Gather the cursed fish relic,",
            "Find 1 relic. Beware the cats!",
        ),
        ("SFFFGC", "Gather the three cursed fish relics,", "Find 3 relics. Beware the cat!"),
    ],
)
def test_the_words_are_true_of_the_level(row, story, greeting):
    config = choice_of(row)
    game = config.mode.new_game(config.setup)
    assert story in wording.story(game)
    assert wording.greeting(game).text == greeting


def hearts(staged, panel):
    images = [item for item in staged.node(panel).picture.items if isinstance(item, Image)]
    return [{icons.HEART: True, icons.EMPTY_HEART: False}[image.name] for image in images]


def test_a_hit_empties_a_heart_and_reddens_the_edge():
    staged, hud = staged_run("G.S.C")
    panel, (edge,) = hud.status.sprites[0], hud.hurt.sprites
    assert hearts(staged, panel) == [True, True, True]
    assert edge.opacity == 0
    staged.walk(STAND, until=EventKind.HIT)
    staged.wait(0.2)
    assert "Ouch! 2 hearts left. Run!" in staged.texts()
    assert hearts(staged, panel) == [True, True, False]
    assert edge.opacity > 0.8
    staged.wait(1)
    assert edge.opacity == 0
    staged.walk(STAND, until=EventKind.LOST)
    assert "The cat has caught you!" in staged.texts()
    assert hearts(staged, panel) == [False, False, False]


def test_hits_in_quick_succession_do_not_strobe():
    staged, hud = staged_run("G.S.C")
    levels = []
    for frame in range(180):
        if frame % 6 == 0:
            hud.react([Event(EventKind.HIT, 0, 0)])
        staged.interface.update(1 / 60)
        levels.append(hud.hurt.sprites[0].opacity)
    peaks = sum(a < b >= c for a, b, c in zip(levels, levels[1:], levels[2:], strict=False))
    assert 1 <= peaks <= 3 * 3


def test_a_relic_flies_to_the_counter_and_is_gone():
    staged, hud = staged_run("S.F.FG" + CAT_WALLED_IN)
    staged.walk(EAST, until=EventKind.PICKED_UP)
    pickup = hud.pickups.sprites[-1]
    assert math.dist(pickup.rect.centre, staged.canvas.rect.centre) < 80
    staged.wait(1)
    assert math.dist(pickup.rect.centre, hud.status.counter) < 1
    assert not hud.pickups.sprites


@pytest.mark.parametrize("degrees", range(0, 360, 30))
def test_a_cat_out_of_sight_is_marked_on_its_side_clear_of_the_panels(degrees):
    staged, hud = staged_run("S.G" + CAT_WALLED_IN)
    (cat,), (marker,), player = staged.game.cats, hud.markers.cats, staged.game.player
    east, south = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    assert marker.badge.opacity == 0

    cat.x, cat.z = player.x + 14 * east, player.z + 14 * south
    staged.wait(0.5)
    badge, canvas = marker.badge.rect, staged.canvas
    x, y = (a - b for a, b in zip(badge.centre, canvas.rect.centre, strict=True))
    assert marker.badge.opacity == 1
    assert (x * east + y * south) / math.hypot(x, y) > 0.95
    assert inside(badge, canvas.rect)
    panels = (
        hud.status.rect,
        hud.guide.rect,
        hud.messages.rect,
        stick_rect(canvas),
        corner_rect(canvas),
    )
    assert not any(overlap(badge, panel) for panel in panels)

    cat.x, cat.z = player.x + 3 * east, player.z + 3 * south
    staged.wait(0.5)
    assert marker.badge.opacity == 0


def test_the_gate_is_pointed_to_only_once_it_is_open():
    staged, hud = staged_run("G........S.F" + CAT_WALLED_IN)
    badge = hud.markers.gate.badge
    assert badge.opacity == 0
    staged.walk(EAST, until=EventKind.GATE_OPENED)
    staged.wait(0.5)
    assert badge.opacity == 1
    assert badge.rect.centre[0] < 60


def test_a_quiet_frame_draws_no_new_text_and_few_sprites():
    staged, _ = staged_run("S.F.G" + CAT_WALLED_IN)
    staged.wait(5)
    staged.output.shown.clear()
    staged.output.calls.clear()
    for _ in range(150):
        staged.game.step([STAND])
        staged.interface.update(1 / 60)
    assert staged.output.calls == {"show": 2, "place": 2}
    assert [picture.items[0].text for picture in staged.output.shown] == ["Time: 1 s", "Time: 2 s"]
    assert len(list(staged.canvas.sprites())) <= 8


def test_keys_are_labelled_as_the_keyboard_prints_them():
    staged = StagedInterface(choice_of("S.G"))
    staged.canvas.key_names.update(w="z", a="q")
    staged.show_hud()
    assert [text for text in staged.texts() if len(text) == 1] == list("ZQSDR")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)], ids=str)
@pytest.mark.parametrize("degrees", range(0, 360, 45))
def test_no_marker_covers_a_cat_as_it_runs_into_sight(size, degrees):
    staged = StagedInterface(choice_of("S.G" + CAT_WALLED_IN + "C"), size)
    hud, game, canvas = staged.show_hud(), staged.game, staged.canvas
    east, south = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    marked = 0
    for frame in range(160):
        covered = []
        for cat, start in zip(game.cats, (18, 23), strict=True):
            gap, cat.hunting = start - frame / 10, True
            cat.x, cat.z = game.player.x + gap * east, game.player.z + gap * south
            middle = canvas.from_view(staged.project(cat.x, cat.z, 0))
            covered.append(Rect.around(middle, *[canvas.rect.width / SIGHT] * 2))
        staged.interface.update(1 / 60)
        marked += hud.markers.cats[0].badge.opacity > 0.5
        for sprite in filter(lambda sprite: sprite.opacity, hud.markers.sprites):
            assert not any(
                overlap(sprite.rect, cat) for cat in covered if overlap(cat, canvas.rect)
            )
    assert marked > 40


def test_a_cat_under_the_stick_is_seen_and_so_is_not_marked():
    staged, hud = staged_run("S.G" + CAT_WALLED_IN)
    (cat,), player = staged.game.cats, staged.game.player
    cat.x, cat.z = player.x - 7, player.z + 7
    staged.wait(0.5)
    assert stick_rect(staged.canvas).holds(staged.canvas.from_view(staged.project(cat.x, cat.z, 0)))
    assert hud.markers.cats[0].badge.opacity == 0
