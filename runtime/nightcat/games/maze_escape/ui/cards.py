"""A card for each player who has joined, the clock, and a reminder of what the items do."""

from typing import NamedTuple

from msgspec.structs import replace

from nightcat.games.maze_escape.sim import NUISANCES, Kind, MazeEscapeSnapshot, Player, Status
from nightcat.games.maze_escape.ui import art, layout, wording
from nightcat.games.maze_escape.ui.art import ICONS
from nightcat.games.maze_escape.ui.timers import Timers
from nightcat.ui import font
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Point, Rect, is_narrow
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, HUD_PANEL, LILAC, MARGIN, MUTED, ROSE, faded
from nightcat.ui.widgets.keycaps import draw_keys, width_of_keys

PADDING = 10.0
TIMER, TIMER_PITCH = 28.0, 40.0
STATE_PAINTS = {Status.ACTIVE: LILAC, Status.FALLEN: ROSE, Status.ESCAPED: art.MINT}
LEGEND_ROW = 48.0


class Plan(NamedTuple):
    """Where the parts of a card go."""

    badge: Rect
    name: Point
    name_size: float
    state: Point
    state_size: float
    foot_y: float


ROOMY = Plan(Rect(PADDING, 12, 34, 34), (50, 20), 17, (50, 39), 13, 69)
NARROW = Plan(Rect(6, 7, 22, 22), (32, 18), 15, (8, 39), 12, 62)


def draw_controls(
    surface: Surface, canvas: Canvas, game: MazeEscapeSnapshot, player: Player, room: Rect
) -> None:
    """A person's keys, or an AI player's skill. Nobody steers a replay."""
    keys, y = canvas.bindings.moves(player.slot), room.centre[1]
    if player.ai:
        surface.text(f"{game.setup.difficulty.title()} skill", (room.x, y), 13, MUTED)
    elif canvas.watching:
        surface.text("Recorded", (room.x, y), 13, MUTED)
    elif canvas.keyless and player.slot == 0:
        surface.text("Touch", (room.x, y), 13, MUTED)
    elif width_of_keys(canvas, keys) <= room.width + 7:
        draw_keys(surface, canvas, keys, room.x, y)
    else:
        surface.text("Own keys", (room.x, y), 13, MUTED)


class Card:
    def __init__(self, layer: Layer, game: MazeEscapeSnapshot, player: Player, rect: Rect) -> None:
        self._canvas, self._game, self._player, self._rect = layer.canvas, game, player, rect
        self._panel = Sprite(layer, at=(rect.x, rect.y))
        self._plan = plan = NARROW if is_narrow(self._canvas.rect) else ROOMY
        x, y = plan.state
        self._room = rect.width - x - 4
        self._state = Sprite(layer, at=(rect.x + x, rect.y + y - 8))
        foot = self._canvas.surface(self._room, 22)
        draw_controls(foot, self._canvas, game, player, foot.rect)
        self._controls = Sprite(layer, foot, (rect.x + x, rect.y + plan.foot_y - 11))
        self._timers = Timers(layer, game.rules, TIMER, counted=True)
        self._status: Status | None = None
        self._said = ""

    def update(self) -> None:
        player, rect, plan = self._player, self._rect, self._plan
        if player.status is not self._status:
            self._status = player.status
            self._draw_panel()
        if (state := wording.state(self._game, player)) != self._said:
            self._said = state
            surface = self._canvas.surface(self._room, 16, bleed=2)
            line = font.fitted(state, plan.state_size, self._room)
            surface.text(line, (0, 8), plan.state_size, STATE_PAINTS[player.status])
            self._state.show(surface)
            self._state.fade(1)
        effects = len(player.effect_ticks) - player.effect_ticks.count(0)
        self._controls.fade(float(not effects))
        pitch = min(TIMER_PITCH, (rect.width - 2 * PADDING - TIMER - 6) / max(1, effects - 1))
        first = (rect.x + PADDING + TIMER / 2 + 2, rect.y + plan.foot_y)
        self._timers.show(player, first, (pitch, 0))

    def _draw_panel(self) -> None:
        player, colour = self._player, art.colour_of(self._player.slot)
        style = replace(HUD_PANEL, border=faded(colour, 0.55), border_width=1.5, shadow=0)
        if player.status is Status.FALLEN:
            style = replace(style, fill=(84, 10, 36, 230), border=ROSE, border_width=2.5)
        elif player.status is Status.ESCAPED:
            style = replace(style, fill=(8, 58, 44, 225), border=art.MINT)
        surface = self._canvas.panel(self._rect.width, self._rect.height, style)
        plan = self._plan
        surface.icon(art.BADGES[player.slot], plan.badge.centre, plan.badge.width)
        surface.text(wording.name(player), plan.name, plan.name_size, colour)
        self._panel.show(surface)
        self._panel.fade(1)


class Cards(Layer):
    def __init__(self, canvas: Canvas, game: MazeEscapeSnapshot) -> None:
        self._game = game
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        game, window = self._game, self.canvas.rect
        team = len(game.players)
        self._cards = [
            Card(self, game, each, layout.card_rect(window, each.slot, team))
            for each in game.players
        ]
        self._clock_rect = layout.clock_rect(window, team)
        self._clock = Sprite(self, at=self._clock_rect[:2])
        self._whole_seconds: int | None = None
        if layout.has_legend(window):
            add_legend(self)
        self.update()

    def update(self) -> None:
        for card in self._cards:
            card.update()
        if int(self._game.seconds) != self._whole_seconds:
            self._whole_seconds = int(self._game.seconds)
            style = replace(HUD_PANEL, shadow=0)
            surface = self.canvas.panel(*self._clock_rect[2:], style)
            time, middle = f"{self._whole_seconds} s", surface.rect.centre
            if is_narrow(self.canvas.rect):
                surface.lines(["Time", time], middle, 13, 20, LILAC, "centre")
            else:
                surface.text(f"Time: {time}", middle, 15, LILAC, "centre")
            self._clock.show(surface)
            self._clock.fade(1)


def add_legend(layer: Layer) -> None:
    canvas, width = layer.canvas, layout.CARD_WIDTH
    surface = canvas.panel(width, len(Kind) * LEGEND_ROW + PADDING, HUD_PANEL)
    for row, kind in enumerate(Kind):
        draw_legend_entry(surface, kind, PADDING, (row + 0.5) * LEGEND_ROW + PADDING / 2)
    Sprite(layer, surface, (canvas.rect.right - MARGIN - width, MARGIN))


def draw_legend_entry(surface: Surface, kind: Kind, x: float, y: float) -> None:
    name, effect = wording.LEGEND[kind]
    surface.icon(ICONS[kind], (x + 16, y), 32)
    surface.text(name, (x + 38, y - 8), 14, CREAM)
    surface.text(effect, (x + 38, y + 9), 12, ROSE if kind in NUISANCES else art.MINT)
