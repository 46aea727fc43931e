"""The map of the nine nights."""

from dataclasses import replace
from functools import partial

from nightcat.games.nine_lives.sim.mode import CAMPAIGN
from nightcat.games.nine_lives.ui import art, nights, trail
from nightcat.games.nine_lives.ui.credits import Credits
from nightcat.games.nine_lives.ui.nights import LIVES, Night
from nightcat.ui import font
from nightcat.ui.backend import BoxStyle, Image
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.screens.page import HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, CLEAR, CREAM, GAP, GOLD, LILAC, MUTED, TIGHT_GAP, WELL
from nightcat.ui.widgets.button import CHOSEN, PRIMARY, QUIET, caption

WIDTH, BACKDROP_SHAPE, TALLEST_ROWS = 1000.0, 3, 330.0
NODE, NODE_STAR, LIFE, DETAIL_STAR = 56.0, 19.0, 28.0, 30.0
DETAIL, NARROW_DETAIL, STARS_WIDTH, INSET = 96.0, 156.0, 290.0, 16.0
NEXT, WON, LOCKED = (replace(style, radius=NODE / 2) for style in (PRIMARY, CHOSEN, QUIET))
FRAME = BoxStyle(CLEAR, 4, (176, 156, 255, 70), 1.5)
STAR_BACKING = BoxStyle((8, 5, 18, 190), NODE_STAR)


class NightMap(Page):
    shade = 0.6

    def __init__(self, canvas: Canvas, shell: Shell) -> None:
        self._nights = [nights.night(shell, address) for address in CAMPAIGN.levels]
        self._lives = nights.lives_left(shell)
        self._shown = CAMPAIGN.levels.index(shell.progress.next_up(CAMPAIGN))
        super().__init__(canvas, shell, self._shown)

    def compose(self) -> None:
        width, padding = self.width_up_to(WIDTH), self.padding
        inner, detail = width - 2 * padding, NARROW_DETAIL if self.narrow else DETAIL
        spare = (
            self.canvas.rect.height - 2 * TIGHT_GAP - HEADER - detail - BUTTON - 3 * GAP - padding
        )
        room = backdrop = Rect(padding, HEADER, inner, min(spare, inner / BACKDROP_SHAPE))
        if self.narrow:
            rows = min(TALLEST_ROWS, spare - backdrop.height)
            room = backdrop._replace(y=backdrop.bottom + GAP, height=rows)
        well = Rect(padding, room.bottom + GAP, inner, detail)
        foot = well._replace(y=well.bottom + GAP, height=BUTTON)
        surface = self.headed_panel("Nine Nights", width, foot.bottom + padding)
        surface.items.append(Image(art.MAP, backdrop.centre, (backdrop.width, backdrop.height)))
        surface.box(backdrop, FRAME)
        surface.box(well, WELL)
        places = trail.snaking(room) if self.narrow else trail.across(room)
        self._draw_trail(surface, places)
        self._draw_totals(surface, foot)
        panel = self.put_up(surface)

        self._well = well.moved(panel.x, panel.y)
        self._detail = Sprite(self, self._draw_detail(), self._well[:2])
        for night, (x, y) in zip(self._nights, places, strict=True):
            self._add_node(night, Rect.around((panel.x + x, panel.y + y), NODE, NODE))
        if self._nights[-1].stars:
            place = Rect(foot.right - 84, foot.y, 84, BUTTON).moved(panel.x, panel.y)
            self.button(place, caption("Credits", 16), self._roll_credits)
        self.add_back_button(panel)

    def steer(self, direction: Point) -> None:
        """Left and right follow the path, however it winds. Up and down leave it."""
        if self.narrow or (self.focus >= LIVES and direction[0]):
            super().steer(direction)
        elif self.focus >= LIVES:
            self.move_focus(self._shown)
        elif direction[0]:
            self.move_focus(min(LIVES - 1, max(0, self.focus + int(direction[0]))))
        else:
            self.move_focus(len(self.buttons) - 1 if direction[1] < 0 else LIVES)

    def update(self, dt: float, *, wanted: bool = True) -> None:
        super().update(dt, wanted=wanted)
        if self._shown != self.focus < LIVES:
            self._shown = self.focus
            self._detail.show(self._draw_detail())

    def _roll_credits(self) -> None:
        self.shell.show_page(Credits(self.canvas, self.shell, NightMap))

    def _add_node(self, night: Night, place: Rect) -> None:
        def face(surface: Surface, rect: Rect) -> None:
            if night.locked:
                surface.icon(art.LOCK, rect.centre, NODE / 2)
            else:
                surface.text(str(night.number), rect.centre, NODE / 2, CREAM, "centre")

        action = partial(self.shell.play_level, night.address)
        name = f"{night.heading}. {nights.told_stars(night.stars)}. {night.idea}"
        if night.locked:
            name = f"{night.heading} is locked. {night.idea}"
            action = partial(self.canvas.output.announce, name)
        style = LOCKED if night.locked else WON if night.stars else NEXT
        self.button(place, face, action, style, name=name)

    def _draw_trail(self, surface: Surface, places: list[Point]) -> None:
        trail.draw_path(surface, places, [not night.locked for night in self._nights])
        for night, (x, y) in zip(self._nights, places, strict=True):
            if not night.locked:
                under = (x, y + (NODE + NODE_STAR) / 2 + TIGHT_GAP)
                surface.box(Rect.around(under, 3 * NODE_STAR + 8, NODE_STAR + 3), STAR_BACKING)
                nights.draw_stars(surface, night.stars, under, NODE_STAR)

    def _draw_totals(self, surface: Surface, foot: Rect) -> None:
        total, right = self.shell.progress.total(CAMPAIGN), foot.right
        count = f"{total}/{nights.ALL_STARS}"
        if self.narrow:
            surface.icon(art.STAR, (right - 22, 32), 24, "Stars")
            surface.text(count, (right - 22, 55), 15, GOLD, "centre")
        else:
            left = surface.text(count, (right, 42), 22, GOLD, "right").x
            surface.icon(art.STAR, (left - 21, 41), 32, "Stars")
        words = nights.told_lives(self._lives)
        if self.narrow:
            x = foot.x + LIVES * LIFE / 2 if self._nights[-1].stars else foot.centre[0]
            nights.draw_lives(surface, self._lives, (x, foot.y + 12), LIFE)
            surface.text(words, (x, foot.bottom - 7), 14, LILAC, "centre")
        else:
            nights.draw_lives(
                surface, self._lives, (foot.x + LIVES * LIFE / 2, foot.centre[1]), LIFE
            )
            surface.text(words, (foot.x + LIVES * LIFE + GAP, foot.centre[1]), 16, LILAC)

    def _draw_detail(self) -> Surface:
        night = self._nights[self._shown]
        surface = self.canvas.surface(self._well.width, self._well.height)
        whole = surface.rect
        stars = Rect(whole.right - STARS_WIDTH, 0, STARS_WIDTH - TIGHT_GAP, whole.height)
        room = stars.x - INSET
        if self.narrow:
            stars, room = Rect(0, 84, whole.width, whole.height - 84), whole.width - 2 * INSET
        heading = font.fitted(night.heading, 21, room)
        surface.text(heading, (INSET, 25), 21, MUTED if night.locked else CREAM)
        surface.lines(font.wrapped(night.idea, 15, room, 2), (INSET, 61), 15, 19, LILAC)
        columns = stars.columns([1] * len(nights.STAR_NAMES), 0)
        for column, (star, name) in zip(columns, nights.STAR_NAMES.items(), strict=True):
            (x, y), won = column.centre, star in night.stars
            icon, alt = (art.STAR, "Won") if won else (art.NO_STAR, "Not won")
            surface.icon(icon, (x, y - 11), DETAIL_STAR, alt)
            surface.text(name, (x, y + 18), 14, GOLD if won else MUTED, "centre")
        return surface
