"""Night Cat Maze, as the program shows it."""

from nightcat.audio.night_cat import NightCatAudio
from nightcat.games.places import keep_places
from nightcat.par import route_seconds
from nightcat.presentation import Presentation
from nightcat.sim.core import Setup
from nightcat.sim.night_cat import NightCatGame, NightCatRules
from nightcat.ui.night_cat.hud import NightCatHud
from nightcat.ui.night_cat.panels import ending, title
from nightcat.ui.night_cat.wording import LESSONS
from nightcat.view.night_cat import NightCatView


def carry_over(old: NightCatGame, new: NightCatGame) -> None:
    """Keep the time, the hearts lost, the fish taken and whoever still has floor to stand on."""
    new.tick = old.tick
    new.shield_ticks = old.shield_ticks
    new.hearts = max(1, new.hearts - (old.rules.hearts - old.hearts))
    taken = {(fish.x, fish.z) for fish in old.fish if fish.taken}
    for fish in new.fish:
        if (fish.x, fish.z) in taken:
            fish.taken = True
            del new.fish_left[new.grid.tile_at(fish.x, fish.z)]
    keep_places((old.player, *old.cats), (new.player, *new.cats), new.setup.level)


def par_seconds(setup: Setup) -> float:
    rules = NightCatRules.overridden(setup.level.rules)
    return route_seconds(setup.level, rules.player_speed_on(setup.difficulty))


PRESENTATION = Presentation(
    NightCatView,
    NightCatAudio,
    NightCatHud,
    title,
    ending,
    carry_over,
    par_seconds=par_seconds,
    lessons=LESSONS,
)
