"""The setup screen, which is this game's title: who plays, how well, and what the items do."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from nightcat.games.maze_escape.sim import EXIT_STAYS_OPEN, Kind, MazeEscapeSnapshot
from nightcat.games.maze_escape.ui import art, wording
from nightcat.games.maze_escape.ui.cards import draw_controls, draw_legend_entry
from nightcat.session import run_config
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import DIFFICULTIES
from nightcat.ui import font, icons
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.title import add_side_buttons
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import GOLD, LILAC, MUTED, NIGHT, PANEL, WELL
from nightcat.ui.widgets.button import CARD, PRIMARY, ButtonStyle, Face, caption
from nightcat.ui.widgets.menu import Menu

WIDTH, HEIGHT, PADDING = 452.0, 538.0, 20.0
INNER = WIDTH - 2 * PADDING
LOGO, LOGO_RISE = Rect(0, 0, WIDTH, 96), 40.0
TAGLINE_Y = 72.0
FIRST_ROW = Rect(PADDING + 104, 90, INNER - 104, 37)
ROW_PITCH = 44.0
ROSTER = Rect(PADDING, 270, INNER, 64)
LEGEND = Rect(PADDING, 342, INNER, 108)
PLAY = Rect(PADDING, 458, INNER, 50)
SEED_Y = 523.0
CHOSEN = ButtonStyle(
    ((150, 255, 192, 255), (72, 222, 142, 255)),
    ((190, 255, 216, 255), (104, 238, 164, 255)),
    (14, 104, 72, 255),
    12,
)
OFFERED = replace(CARD, radius=12)
START_KEY = "space"


def with_setup(config: RunConfig, /, **changes: Any) -> RunConfig:
    """There can never be more AI players than players."""
    setup = replace(config.setup, **changes)
    return replace(config, setup=replace(setup, ai=min(setup.ai, setup.players)))


class SetupScreen(Menu):
    shade = 0.3

    def __init__(self, canvas: Canvas, shell: Shell, game: MazeEscapeSnapshot) -> None:
        self._game = game
        super().__init__(canvas, shell)

    def take_key(self, key: str) -> bool:
        if key == START_KEY:
            self.shell.restart()
        return key == START_KEY

    def compose(self) -> None:
        canvas = self.canvas
        panel = Rect.around(canvas.rect.centre, WIDTH, HEIGHT).moved(0, LOGO_RISE / 2)
        surface = canvas.panel(WIDTH, HEIGHT, PANEL)
        surface.text(wording.TAGLINE, (WIDTH / 2, TAGLINE_Y), 15, LILAC, "centre")
        rows = self._rows()
        for index, (heading, _, _) in enumerate(rows):
            surface.text(heading, (PADDING, FIRST_ROW.centre[1] + index * ROW_PITCH - 2), 16, LILAC)
        self._draw_roster(surface)
        self._draw_legend(surface)
        self._draw_seed(surface)
        Sprite(self, surface, (panel.x, panel.y))
        self._add_logo(panel)
        self._add_play_row(PLAY.moved(panel.x, panel.y))
        for index, (heading, field, values) in enumerate(rows):
            row = FIRST_ROW.moved(panel.x, panel.y + index * ROW_PITCH)
            self._add_row(row, heading, field, values)
        add_side_buttons(self)

    def _add_play_row(self, row: Rect) -> None:
        shell, play = self.shell, caption("Play", 28, icons.PLAY)
        if not shell.library.has_levels(shell.config.setup.level.mode):
            self.button(row, play, shell.restart, PRIMARY)
            return
        left, middle, right = row.columns([3, 5, 3], gap=8)
        self.button(middle, play, shell.restart, PRIMARY)
        self.button(left, caption("Levels", 16), shell.show_picker)
        self.button(right, caption("New maze", 16), partial(shell.choose, run_config.new_maze))

    def _rows(self) -> list[tuple[str, str, Mapping[str, object]]]:
        """Each a heading, the field of the setup that it sets, and its values by name."""
        most = self.shell.config.mode.most_players
        exits = {"Waits for all": frozenset(), "Stays open": frozenset({EXIT_STAYS_OPEN})}
        return [
            ("Players", "players", {str(count): count for count in range(1, most + 1)}),
            ("AI players", "ai", {str(count): count for count in range(most + 1)}),
            ("AI skill", "difficulty", {name.title(): name for name in DIFFICULTIES}),
            ("The exit", "options", exits),
        ]

    def _add_row(self, row: Rect, heading: str, field: str, values: Mapping[str, object]) -> None:
        setup = self._game.setup
        places = row.columns([1] * len(values), gap=8)
        for place, (text, value) in zip(places, values.items(), strict=True):
            chosen = value == getattr(setup, field)
            too_many = field == "ai" and int(text) > setup.players
            choose = partial(self.shell.choose, partial(with_setup, **{field: value}))
            face = _option(text, chosen=chosen, dull=too_many)
            style = CHOSEN if chosen else OFFERED
            self.button(place, face, choose, style, name=f"{heading}: {text}", selected=chosen)

    def _draw_roster(self, surface: Surface) -> None:
        players = self._game.players
        width = (ROSTER.width + 6) / self.shell.config.mode.most_players * len(players) - 6
        row = Rect.around(ROSTER.centre, width, ROSTER.height)
        for player, well in zip(players, row.columns([1] * len(players), gap=6), strict=True):
            surface.box(well, WELL)
            surface.icon(art.BADGES[player.slot], (well.x + 23, well.centre[1]), 30)
            colour = art.colour_of(player.slot)
            surface.text(wording.name(player), (well.x + 43, well.y + 19), 16, colour)
            room = Rect(well.x + 43, well.y + 32, well.width - 45, 22)
            draw_controls(surface, self.canvas, self._game, player, room)

    def _draw_legend(self, surface: Surface) -> None:
        surface.box(LEGEND, WELL)
        columns = LEGEND.grown(-6).columns([1, 1, 1], gap=0)
        for index, kind in enumerate(Kind):
            column, row = divmod(index, 2)
            y = LEGEND.centre[1] + (row - 0.5) * (LEGEND.height - 12) / 2
            draw_legend_entry(surface, kind, columns[column].x + 4, y)

    def _draw_seed(self, surface: Surface) -> None:
        setup = self._game.setup
        text = run_config.share_command(setup) if self.shell.config.random else f"Seed {setup.seed}"
        size = font.size_to_fit(text, 14, INNER)
        surface.text(text, (WIDTH / 2, SEED_Y), size, GOLD, "centre")

    def _add_logo(self, panel: Rect) -> None:
        surface = self.canvas.surface(LOGO.width, LOGO.height)
        surface.logo(art.LOGO, LOGO, self.shell.config.mode.title)
        Sprite(self, surface, (panel.x, panel.y - LOGO_RISE))


def _option(text: str, *, chosen: bool, dull: bool) -> Face:
    def draw(surface: Surface, rect: Rect) -> None:
        paint = NIGHT if chosen else (*MUTED[:3], 90) if dull else LILAC
        surface.text(text, rect.centre, 16, paint, "centre")

    return draw
