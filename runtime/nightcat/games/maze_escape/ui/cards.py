"""A card for each player who has joined, the clock, and a reminder of what the items do."""

from msgspec.structs import replace

from nightcat.games.maze_escape.sim import NUISANCES, Kind, MazeEscapeSnapshot, Player, Status
from nightcat.games.maze_escape.ui import art, layout, wording
from nightcat.games.maze_escape.ui.art import ICONS
from nightcat.games.maze_escape.ui.timers import Timers
from nightcat.ui import font
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, HUD_PANEL, LILAC, MARGIN, MUTED, ROSE, faded
from nightcat.ui.widgets.keycaps import draw_keys, width_of_keys

PADDING, BADGE, TEXT_X = 10.0, 34.0, 50.0
NAME_Y, STATE_Y, FOOT_Y = 20.0, 39.0, 69.0
TIMER, TIMER_PITCH = 28.0, 40.0
STATE_PAINTS = {Status.ACTIVE: LILAC, Status.FALLEN: ROSE, Status.ESCAPED: art.MINT}
LEGEND_ROW = 48.0


def draw_controls(
    surface: Surface, canvas: Canvas, game: MazeEscapeSnapshot, player: Player, room: Rect
) -> None:
    """A person's keys, or an AI player's skill."""
    keys, y = canvas.bindings.moves(player.slot), room.centre[1]
    if player.ai:
        surface.text(f"{game.setup.difficulty.title()} skill", (room.x, y), 13, MUTED)
    elif width_of_keys(canvas, keys) <= room.width + 7:
        draw_keys(surface, canvas, keys, room.x, y)
    else:
        surface.text("Own keys", (room.x, y), 13, MUTED)


class Card:
    def __init__(self, layer: Layer, game: MazeEscapeSnapshot, player: Player, rect: Rect) -> None:
        self._canvas, self._game, self._player, self._rect = layer.canvas, game, player, rect
        self._panel = Sprite(layer, at=(rect.x, rect.y))
        self._state = Sprite(layer, at=(rect.x + TEXT_X, rect.y + STATE_Y - 8))
        foot = self._canvas.surface(rect.width - TEXT_X - 4, 22)
        draw_controls(foot, self._canvas, game, player, foot.rect)
        self._controls = Sprite(layer, foot, (rect.x + TEXT_X, rect.y + FOOT_Y - 11))
        self._timers = Timers(layer, game.rules, TIMER, counted=True)
        self._status: Status | None = None
        self._said = ""

    def update(self) -> None:
        player, rect = self._player, self._rect
        if player.status is not self._status:
            self._status = player.status
            self._draw_panel()
        if (state := wording.state(self._game, player)) != self._said:
            self._said = state
            surface = self._canvas.surface(rect.width - TEXT_X - 4, 16, bleed=2)
            line = font.fitted(state, 13, surface.rect.width)
            surface.text(line, (0, 8), 13, STATE_PAINTS[player.status])
            self._state.show(surface)
            self._state.fade(1)
        effects = len(player.effect_ticks) - player.effect_ticks.count(0)
        self._controls.fade(float(not effects))
        pitch = min(TIMER_PITCH, (rect.width - 2 * PADDING - TIMER - 6) / max(1, effects - 1))
        self._timers.show(player, (rect.x + PADDING + TIMER / 2 + 2, rect.y + FOOT_Y), (pitch, 0))

    def _draw_panel(self) -> None:
        player, colour = self._player, art.colour_of(self._player.slot)
        style = replace(HUD_PANEL, border=faded(colour, 0.55), border_width=1.5, shadow=0)
        if player.status is Status.FALLEN:
            style = replace(style, fill=(84, 10, 36, 230), border=ROSE, border_width=2.5)
        elif player.status is Status.ESCAPED:
            style = replace(style, fill=(8, 58, 44, 225), border=art.MINT)
        surface = self._canvas.panel(self._rect.width, self._rect.height, style)
        surface.icon(art.BADGES[player.slot], (PADDING + BADGE / 2, PADDING + BADGE / 2 + 2), BADGE)
        surface.text(wording.name(player), (TEXT_X, NAME_Y), 17, colour)
        self._panel.show(surface)
        self._panel.fade(1)


class Cards(Layer):
    def __init__(self, canvas: Canvas, game: MazeEscapeSnapshot) -> None:
        self._game = game
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        game, window = self._game, self.canvas.rect
        self._cards = [Card(self, game, p, layout.card_rect(window, p.slot)) for p in game.players]
        place = layout.card_rect(window, len(game.players))
        self._clock = Sprite(self, at=(place.x, place.y))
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
            surface = self.canvas.panel(layout.CARD_WIDTH, layout.CLOCK_HEIGHT, style)
            surface.text(f"Time: {self._whole_seconds} s", surface.rect.centre, 15, LILAC, "centre")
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
