"""The settings page: tabs of rows, each changed by left and right, a press or a click."""

from functools import partial

from nightcat.session.bindings import PAD
from nightcat.session.settings import AUTOMATIC, STEPS, Value
from nightcat.sim.core import DIFFICULTIES
from nightcat.ui import font, icons
from nightcat.ui.backend import BoxStyle
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.screens.page import HEADER, Page
from nightcat.ui.screens.settings.tabs import DIFFICULTY, KEYS, TABS, Row
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, LILAC, NIGHT, TIGHT_GAP
from nightcat.ui.widgets.button import CARD, CHOSEN, PLAIN, caption

TAB_HEIGHT, ROW_HEIGHT, ROW_PITCH, HINT_HEIGHT = 44.0, 54.0, 63.0, 66.0
WIDTH, HEIGHT = 600.0, 216.0 + ROW_PITCH * max(map(len, TABS.values()))
SIZE, HINT_SIZE = 18.0, 15.0
NAMES = list(TABS)
SHOULDERS = {f"{PAD}lshoulder": -1, f"{PAD}rshoulder": 1}
VALUE_WIDTH, VALUE_SHARE, ARROW = 244.0, 0.55, 44.0
NARROW_TABS = 3
"""To a row, in a narrow window."""
MOST_ZOOM = 1.35
"""Of the text, before it would outgrow its row."""
TROUGH, LIT = BoxStyle((4, 2, 12, 170), 13), BoxStyle(GOLD, 13)


class SettingsPage(Page):
    shade = 0.0
    """So that the brightness can be judged."""

    def __init__(self, canvas: Canvas, shell: Shell, tab: str | None = None) -> None:
        """Given a tab, it opens on that one's first row."""
        self._tab = NAMES.index(tab) if tab else 0
        super().__init__(canvas, shell, len(NAMES) if tab else 0)

    def compose(self) -> None:
        groups = [NAMES[:NARROW_TABS], NAMES[NARROW_TABS:]] if self.narrow else [NAMES]
        pitch, width = TAB_HEIGHT + TIGHT_GAP, self.width_up_to(WIDTH)
        height = HEIGHT + (len(groups) - 1) * pitch
        panel = self.put_up(self.headed_panel("Settings", width, height))
        self._inner = width - 2 * self.padding
        strip = Rect(panel.x + self.padding, panel.y + HEADER - pitch, self._inner, TAB_HEIGHT)
        places = []
        for group in groups:
            strip = strip.moved(0, pitch)
            places += strip.columns([1] * len(group), TIGHT_GAP)
        for index, place in enumerate(places):
            style = CHOSEN if index == self._tab else CARD
            self.button(
                place,
                caption(NAMES[index], 16, peers=NAMES),
                partial(self._open, index),
                style,
                selected=index == self._tab,
            )
        place = strip._replace(y=strip.bottom + 16, height=ROW_HEIGHT)
        for row in self._rows:
            self.button(place, partial(self._draw_row, row), partial(self._press, row), PLAIN)
            place = place.moved(0, ROW_PITCH)
        self.add_back_button(panel)
        self._hint = Sprite(self, at=(strip.x, panel.bottom - HINT_HEIGHT - 10))
        self._hinted: Row | None = None
        self._show_hint()

    def update(self, dt: float, *, wanted: bool = True) -> None:
        super().update(dt, wanted=wanted)
        self._show_hint()

    def take_key(self, key: str) -> bool:
        if key in SHOULDERS:
            self._open((self._tab + SHOULDERS[key]) % len(NAMES))
        return key in SHOULDERS

    def steer(self, direction: Point) -> None:
        row, step, last = self._focused_row, int(direction[0]), len(self.buttons) - 1
        if step and row:
            if row.name != KEYS and self._change(row, step, wrap=False):
                self.shell.sound("click")
        elif step and self.focus < len(NAMES):
            self.shell.sound("hover")
            self._open((self.focus + step) % len(NAMES))
        elif not step:
            ring = [last, self._tab, *range(len(NAMES), last)]
            here = ring.index(self.focus) if self.focus in ring else 1
            self.move_focus(ring[(here + int(direction[1])) % len(ring)])

    @property
    def _rows(self) -> tuple[Row, ...]:
        return TABS[NAMES[self._tab]]

    @property
    def _focused_row(self) -> Row | None:
        return dict(enumerate(self._rows, start=len(NAMES))).get(self.focus)

    def _open(self, tab: int) -> None:
        self._tab = self.focus = tab
        self.redraw()

    def _press(self, row: Row) -> None:
        if row.name == KEYS:
            self.shell.show_keys()
            return
        area = _value_rect(self.buttons[self.focus].rect)
        if self.clicked_at and not isinstance(self._value(row), bool):
            if area.holds(self.clicked_at):
                self._change(row, 1 if self.clicked_at[0] > area.centre[0] else -1, wrap=False)
        else:
            self._change(row, 1, wrap=True)

    def _change(self, row: Row, step: int, *, wrap: bool) -> bool:
        steps, value = _steps(row), self._value(row)
        index = _nearest(steps, value) + step
        new = steps[index % len(steps) if wrap else max(0, min(index, len(steps) - 1))]
        if new == value:
            return False
        if row.name == DIFFICULTY:
            self.shell.live_settings.set_difficulty(str(new))
        else:
            self.shell.live_settings.set(row.name, new)
        self.buttons[self.focus].refresh()
        return True

    def _value(self, row: Row) -> Value:
        if row.name == DIFFICULTY:
            return self.shell.config.setup.difficulty
        value: Value = getattr(self.shell.live_settings.settings, row.name)
        return value

    def _draw_row(self, row: Row, surface: Surface, rect: Rect) -> None:
        size = SIZE * min(surface.text_zoom, MOST_ZOOM)
        room = _value_rect(rect).x - rect.x - 14
        label_size = font.size_to_fit(row.label, size, room)
        surface.text(row.label, (rect.x + 14, rect.centre[1]), label_size)
        if row.name == KEYS:
            _draw_link(surface, rect, size)
        elif isinstance(value := self._value(row), bool):
            _draw_switch(surface, rect, size, on=value)
        elif isinstance(value, str):
            picked = f" ({self.shell.live_settings.quality})" if value == AUTOMATIC else ""
            _draw_stepper(surface, rect, min(size, 21), value.title() + picked, None)
        else:
            share = _nearest(_steps(row), value) / (len(_steps(row)) - 1)
            _draw_stepper(surface, rect, size, f"{value:.0%}", share)

    def _show_hint(self) -> None:
        row = self._focused_row
        if row and row is not self._hinted:
            size = HINT_SIZE * min(self.canvas.text_zoom, 1.15 if self.narrow else 2)
            surface = self.canvas.surface(self._inner, HINT_HEIGHT)
            lines = font.wrapped(row.hint, size, self._inner, 3 if self.narrow else 2)
            surface.lines(lines, surface.rect.centre, size, size * 1.25, LILAC, "centre")
            self._hint.show(surface)
            self.canvas.output.announce(row.hint)
        self._hinted = row
        self._hint.fade(float(row is not None))


def _steps(row: Row) -> tuple[Value, ...]:
    return DIFFICULTIES if row.name == DIFFICULTY else STEPS[row.name]


def _nearest(steps: tuple[Value, ...], value: Value) -> int:
    if value in steps:
        return steps.index(value)
    return min(range(len(steps)), key=lambda index: abs(float(steps[index]) - float(value)))


def _value_rect(row: Rect) -> Rect:
    width = min(VALUE_WIDTH, VALUE_SHARE * row.width)
    return row._replace(x=row.right - width - 4, width=width)


def _draw_switch(surface: Surface, row: Rect, size: float, *, on: bool) -> None:
    track = Rect.around((row.right - 44, row.centre[1]), 52, 26)
    surface.box(track, LIT if on else TROUGH)
    knob = Rect.around((track.centre[0] + (13 if on else -13), track.centre[1]), 18, 18)
    surface.box(knob, BoxStyle(NIGHT if on else LILAC, 9))
    word, paint = ("On", GOLD) if on else ("Off", LILAC)
    surface.text(word, (track.x - 12, row.centre[1]), size, paint, "right")


def _draw_stepper(surface: Surface, row: Rect, size: float, text: str, share: float | None) -> None:
    """`share` is how full its meter is, for a number."""
    area = _value_rect(row)
    x, y = area.centre
    surface.icon(icons.LEFT, (area.x + ARROW / 2, y), 22)
    surface.icon(icons.RIGHT, (area.right - ARROW / 2, y), 22)
    if share is None:
        size = font.size_to_fit(text, size, area.width - 1.5 * ARROW)
        surface.text(text, (x, y), size, GOLD, "centre")
        return
    surface.text(text, (x, y - 6), size, GOLD, "centre")
    meter = Rect.around((x, y + 14), area.width - 2 * ARROW - 8, 5)
    surface.box(meter, TROUGH)
    if share > 0:
        surface.box(meter._replace(width=max(meter.height, meter.width * share)), LIT)


def _draw_link(surface: Surface, row: Rect, size: float) -> None:
    right = row.right - 4 - ARROW / 2
    surface.icon(icons.RIGHT, (right, row.centre[1]), 22)
    surface.text("Change", (right - ARROW / 2, row.centre[1]), size, CREAM, "right")
