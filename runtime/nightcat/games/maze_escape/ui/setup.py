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
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import COLUMN, is_tall, title_column
from nightcat.ui.screens.title_parts import MAZE_HEIGHT, add_games, add_maze_card, foot_height
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, HUD_PANEL, LILAC, MUTED, NIGHT, TIGHT_GAP, WELL
from nightcat.ui.widgets.button import CARD, PRIMARY, ButtonStyle, Face, caption
from nightcat.ui.widgets.menu import Menu

PADDING, LABELS, ROW_GAP = 10.0, 84.0, 5.0
INNER = COLUMN - 2 * PADDING
LOGO_SHAPE = 96 / 452
TAGLINE_HEIGHT, ROSTER_HEIGHT, LEGEND_HEIGHT, PLAY_HEIGHT = 30.0, 56.0, 78.0, 54.0
FIRST_ROW = Rect(PADDING + LABELS, TAGLINE_HEIGHT, INNER - LABELS, BUTTON)
ROW_PITCH = BUTTON + ROW_GAP
ROSTER = Rect(PADDING, FIRST_ROW.y + 4 * ROW_PITCH, INNER, ROSTER_HEIGHT)
LEGEND = Rect(0, ROSTER.bottom + 2, COLUMN, LEGEND_HEIGHT).grown(-2)
HEIGHT = LEGEND.bottom + 4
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
    def __init__(self, canvas: Canvas, shell: Shell, game: MazeEscapeSnapshot) -> None:
        self._game = game
        super().__init__(canvas, shell)

    def take_key(self, key: str) -> bool:
        if key == START_KEY:
            self.shell.restart()
        return key == START_KEY

    def compose(self) -> None:
        canvas, column = self.canvas, title_column(self.canvas.rect)
        room = column.height - foot_height(canvas.rect)
        below = MAZE_HEIGHT + PLAY_HEIGHT + 2 * TIGHT_GAP
        heading = min(COLUMN * LOGO_SHAPE, room - HEIGHT - below)
        spare = room - heading - HEIGHT - below
        top = column.y + spare / 2
        panel = column._replace(y=top + heading + is_tall(canvas.rect) * spare / 2, height=HEIGHT)
        surface = canvas.panel(COLUMN, HEIGHT, HUD_PANEL)
        surface.text(wording.TAGLINE, (COLUMN / 2, TAGLINE_HEIGHT / 2 + 1), 15, LILAC, "centre")
        rows = self._rows()
        for index, (name, _, _) in enumerate(rows):
            surface.text(
                name, (PADDING + 2, FIRST_ROW.centre[1] + index * ROW_PITCH - 2), 15, LILAC
            )
        self._draw_roster(surface)
        self._draw_legend(surface)
        Sprite(self, surface, (panel.x, panel.y))
        logo = canvas.surface(heading / LOGO_SHAPE, heading)
        logo.logo(art.LOGO, logo.rect, self.shell.config.mode.title)
        Sprite(self, logo, (column.centre[0] - logo.rect.width / 2, top))

        card = panel._replace(y=panel.bottom + TIGHT_GAP, height=MAZE_HEIGHT)
        self._add_play_row(card._replace(y=card.bottom + TIGHT_GAP, height=PLAY_HEIGHT))
        for index, (name, field, values) in enumerate(rows):
            self._add_row(
                FIRST_ROW.moved(panel.x, panel.y + index * ROW_PITCH), name, field, values
            )
        add_maze_card(self, card)
        add_games(self)

    def _add_play_row(self, row: Rect) -> None:
        shell, play = self.shell, caption("Play", 28, icons.PLAY)
        offers = {"New maze": partial(shell.choose, run_config.new_maze)}
        if shell.library.has_levels(shell.config.setup.level.mode):
            offers["Levels"] = partial(shell.show_picker)
        first, *others = row.columns([7 - 2 * len(offers), *[2] * len(offers)], TIGHT_GAP)
        self.button(first, play, shell.restart, PRIMARY)
        for place, (text, action) in zip(others, offers.items(), strict=True):
            self.button(place, caption(text, 16), action)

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
        places = row.columns([1] * len(values), ROW_GAP)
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
            surface.icon(art.BADGES[player.slot], (well.x + 20, well.y + 18), 24)
            colour = art.colour_of(player.slot)
            surface.text(wording.name(player), (well.x + 36, well.y + 18), 15, colour)
            room = Rect(well.x + 10, well.y + 32, well.width - 16, 22)
            draw_controls(surface, self.canvas, self._game, player, room)

    def _draw_legend(self, surface: Surface) -> None:
        columns = LEGEND.columns([0.92, 1, 1.05], gap=0)
        for index, kind in enumerate(Kind):
            column, row = divmod(index, 2)
            y = LEGEND.centre[1] + (row - 0.5) * LEGEND.height / 2
            draw_legend_entry(surface, kind, columns[column].x + 2, y)


def _option(text: str, *, chosen: bool, dull: bool) -> Face:
    def draw(surface: Surface, rect: Rect) -> None:
        paint = NIGHT if chosen else (*MUTED[:3], 90) if dull else LILAC
        surface.text(text, rect.centre, 16, paint, "centre")

    return draw
