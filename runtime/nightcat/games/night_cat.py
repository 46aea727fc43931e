"""Night Cat Maze, as the program shows it."""

from collections.abc import Container

from nightcat.audio.night_cat import NightCatAudio
from nightcat.presentation import Presentation
from nightcat.sim.core import Body
from nightcat.sim.movement import WALK_RADIUS
from nightcat.sim.night_cat import NightCatGame
from nightcat.ui.night_cat.hud import NightCatHud
from nightcat.ui.night_cat.panels import ending, title
from nightcat.view.night_cat import NightCatView
from nightcat_maze.routes import distances
from nightcat_maze.space import Cell, cell_at, cell_centre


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
    reachable = distances(new.setup.level, new.setup.level.start)
    for before, after in zip((old.player, *old.cats), (new.player, *new.cats), strict=False):
        _keep_place(before, after, reachable)


def _keep_place(before: Body, after: Body, reachable: Container[Cell]) -> None:
    x, z = before.x, before.z
    if cell_at(x, z) not in reachable:
        return
    sides = (-WALK_RADIUS, WALK_RADIUS)
    fits = all(cell_at(x + east, z + south) in reachable for east in sides for south in sides)
    after.x, after.z = (x, z) if fits else cell_centre(cell_at(x, z))
    after.settle()


PRESENTATION = Presentation(NightCatView, NightCatAudio, NightCatHud, title, ending, carry_over)
