"""The map on the pause panel: only the corridors that the lantern has shown."""

from itertools import product

from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import art
from nightcat.sim.core import Point
from nightcat.sim.grid import Tile
from nightcat.ui import icons
from nightcat.ui.backend import Cells, Diagram, Image, ImageName
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.widgets.thumbnail import WALL_TOP
from nightcat_maze.space import CELL_SIZE, Cell
from nightcat_maze.stealth import Thing

LIT_CELLS, SHADED_CELLS = 4.3, 2.5
"""The camera looks over walls, so all within these is seen."""
LARGEST_CELL, SMALLEST_ICON = 30.0, 15.0
FLOOR = (48, 39, 88, 255)


class Chart:
    def __init__(self, game: NineLivesSnapshot) -> None:
        self._game = game
        self._visits: set[tuple[Tile, bool]] = set()
        """Each with whether the lantern was shaded. The rest is worked out only for a pause."""

    def update(self) -> None:
        game = self._game
        self._visits.add((game.grid.tile_at(game.player.x, game.player.z), game.shaded))

    def seen(self) -> set[Cell]:
        self.update()
        grid, cells = self._game.grid, set()
        for tile, shaded in self._visits:
            (column, row), radius = grid.cell(tile), SHADED_CELLS if shaded else LIT_CELLS
            steps = product(range(-int(radius), int(radius) + 1), repeat=2)
            cells |= {(column + x, row + z) for x, z in steps if x * x + z * z <= radius**2}
        return {cell for cell in cells if grid.level.contains(*cell)}

    def draw(self, surface: Surface, room: Rect) -> None:
        """It closes in on what has been seen, so that even a huge maze can be read."""
        game, level, seen = self._game, self._game.setup.level, self.seen()
        # With a cell to spare all round, so that no image is cut.
        columns, rows = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*seen, strict=True))
        cell = min(LARGEST_CELL, room.width / len(columns), room.height / len(rows))

        def marked(cells: set[Cell]) -> tuple[str, ...]:
            return tuple("".join("#" if (x, z) in cells else " " for x in columns) for z in rows)

        def image(name: ImageName, place: Point, cells: float) -> Image:
            centre = (place[0] / CELL_SIZE - columns[0], place[1] / CELL_SIZE - rows[0])
            size = cells * max(1.0, SMALLEST_ICON / cell)
            return Image(name, centre, (size, size))

        known = [
            image(name, (x, z), size)
            for name, size, places in self._marks()
            for x, z in places
            if (x // CELL_SIZE, z // CELL_SIZE) in seen
        ]
        shapes: tuple[Cells | Image, ...] = (
            Cells(marked(seen), FLOOR, 0),
            Cells(marked({each for each in seen if level.is_wall(*each)}), WALL_TOP, 0),
            *known,
            image(icons.GHOST, (game.player.x, game.player.z), 1.45),
        )
        rect = Rect.around(room.centre, cell * len(columns), cell * len(rows))
        surface.items.append(
            Diagram(rect, len(columns), shapes, "Map of the corridors seen so far")
        )

    def _marks(self) -> list[tuple[ImageName, float, list[Point]]]:
        game = self._game
        return [
            (art.GRATE, 0.9, game.places_of(Thing.GRATE)),
            (art.FLAP, 0.9, game.places_of(Thing.FLAP)),
            (art.SHRINE, 1.0, [(each.x, each.z) for each in game.shrines]),
            (art.BEACON, 1.3, [(each.x, each.z) for each in game.beacons]),
            (icons.FISH, 1.1, [(f.x, f.z) for f in game.fish if not f.taken]),
            (art.GOLDEN_FISH, 1.3, [(f.x, f.z) for f in game.golden_fish if not f.taken]),
            (icons.GATE, 1.4, [game.gate]),
        ]
