"""The strip under the counts: whether cats can see you, the oil, the golden fish and beacons."""

from collections.abc import Callable
from itertools import chain

from nightcat.games.nine_lives.sim.cats import CatState
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import art
from nightcat.ui import font
from nightcat.ui.backend import Colour, ImageName
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import Pulse, bump
from nightcat.ui.geometry import Rect
from nightcat.ui.theme import CREAM, GOLD, HUD_PANEL, LILAC, MARGIN, ROSE, TIGHT_GAP

HEIGHT, PADDING, EYE, SIZE = 40.0, 12.0, 28.0, 16.0
ICON, GROUP_GAP, WIDEST_GROUP = 24.0, 10.0, 76.0
MISSING = 0.35
"""The opacity of what is still to be won."""
POP_SECONDS = 0.5

Look = tuple[str, ImageName, Colour]
HIDDEN: Look = ("Hidden", art.HIDDEN, LILAC)
LIT: Look = ("Visible", art.SEEN, CREAM)
SHOWN_UP: Look = ("Lit up", art.SEEN, GOLD)
SEEN: Look = ("Seen!", art.SEEN, ROSE)
_ALARMED = frozenset({CatState.SUSPICIOUS, CatState.HUNTING})

Token = tuple[ImageName, float, str]
"""An image, its opacity, and what it says to a screen reader."""


class LanternStrip(Layer):
    def __init__(self, canvas: Canvas, game: NineLivesSnapshot, under: Callable[[], Rect]) -> None:
        """`under` gives the panel that it hangs from."""
        self._game = game
        self._under = under
        self._pop = Pulse(POP_SECONDS)
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        self._counts = self._count()
        widest = max(font.width_of(look[0], SIZE) for look in (HIDDEN, LIT, SHOWN_UP, SEEN))
        word_width = EYE + 6 + widest
        x, places = PADDING + word_width, []
        for group in filter(None, self._groups()):
            pitch = min(ICON, WIDEST_GROUP / len(group))
            places += [(x + GROUP_GAP + (n + 0.5) * pitch, each) for n, each in enumerate(group)]
            x += GROUP_GAP + len(group) * pitch
        self.rect = Rect(MARGIN, self._under().bottom + TIGHT_GAP, x + PADDING, HEIGHT)
        Sprite(self, self.canvas.panel(self.rect.width, HEIGHT, HUD_PANEL), self.rect[:2])
        self._tokens = {
            Sprite(self, at=(MARGIN + across - ICON / 2, self.rect.centre[1] - ICON / 2)): token
            for across, token in places
        }
        for sprite in self._tokens:
            self._paint(sprite)
        self._changed: list[Sprite] = []
        # Each is painted once, as shading comes and goes many times a minute.
        self._words: dict[Look, Sprite] = {}
        for look in (HIDDEN, LIT, SHOWN_UP, SEEN):
            surface = self.canvas.surface(word_width, HEIGHT)
            surface.icon(look[1], (EYE / 2, HEIGHT / 2), EYE)
            surface.text(look[0], (EYE + 6, HEIGHT / 2), SIZE, look[2])
            self._words[look] = Sprite(self, surface, (MARGIN + PADDING, self.rect.y))
        self._show_look()

    def update(self, dt: float) -> None:
        if self._under().bottom + TIGHT_GAP != self.rect.y:
            self.redraw()
        if self._count() != self._counts:
            self._counts = self._count()
            for sprite, token in zip(self._tokens, chain(*self._groups()), strict=True):
                if token != self._tokens[sprite]:
                    self._tokens[sprite] = token
                    self._paint(sprite)
                    self._changed.append(sprite)
            self._pop.fire()
        pop = bump(self._pop.advance(dt))
        for sprite in self._changed:
            sprite.place(sprite.rect.centre, 1 if self.canvas.settings.reduced_motion else 1 + pop)
        if not pop:
            self._changed.clear()
        self._show_look()

    def _paint(self, sprite: Sprite) -> None:
        image, opacity, alt = self._tokens[sprite]
        surface = self.canvas.surface(ICON, ICON)
        surface.icon(image, surface.rect.centre, ICON, alt)
        sprite.show(surface)
        sprite.fade(opacity)

    def _show_look(self) -> None:
        game = self._game
        look = SHOWN_UP if game.exposed else HIDDEN if game.shaded else LIT
        if game.outcome is None and any(cat.state in _ALARMED for cat in game.cats):
            look = SEEN
        for each, sprite in self._words.items():
            sprite.fade(float(each is look))

    def _count(self) -> tuple[int, int, int]:
        game = self._game
        golden = sum(fish.taken for fish in game.golden_fish)
        return game.oil, golden, game.beacons_lit

    def _groups(self) -> list[list[Token]]:
        game = self._game
        full, spent = (art.DROP, 1.0, "A drop of oil"), (art.NO_DROP, 1.0, "Spent oil")
        beacons = game.beacons if game.phase else []
        return [
            [full if drop < game.oil else spent for drop in range(game.rules.oil)],
            [_prize(art.GOLDEN_FISH, "Golden fish", "taken", f.taken) for f in game.golden_fish],
            [
                _prize(art.BEACON, "Beacon", "lit", n < game.beacons_lit)
                for n in range(len(beacons))
            ],
        ]


def _prize(icon: ImageName, name: str, verb: str, won: bool) -> Token:
    return (icon, 1.0, f"{name}, {verb}") if won else (icon, MISSING, f"{name}, not {verb}")
