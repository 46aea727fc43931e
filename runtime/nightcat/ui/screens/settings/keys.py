"""The page on which keys and gamepad buttons are rebound."""

from functools import partial

from nightcat.session.bindings import (
    BUTTONS,
    DEFAULTS,
    DPAD,
    MOST_PLAYERS,
    PAD,
    WAYS,
    move_action,
    suits,
)
from nightcat.ui import font, icons
from nightcat.ui.backend import Paint
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.screens.page import BACK, HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, LILAC, ROSE, TIGHT_GAP
from nightcat.ui.widgets.button import CHOSEN, PLAIN, PRIMARY, caption
from nightcat.ui.widgets.keycaps import ARROW_ICONS, name_of

WIDTH, HEIGHT = 600.0, 500.0
LABEL_SHARE, HEADING, CELL_HEIGHT, PITCH = 0.23, 30.0, 44.0, 53.0
FOOTER_Y, FOOTER_SIZE = HEIGHT - 42, 15.0
VERBS = ["restart", "pause", *BUTTONS]
TABLES = (
    (
        [way.title() for way in WAYS],
        {f"Player {s + 1}": [move_action(s, way) for way in WAYS] for s in range(MOST_PLAYERS)},
    ),
    (
        [verb.title() for verb in VERBS],
        {"Keyboard": VERBS, "Gamepad": [f"{PAD}{verb}" for verb in VERBS]},
    ),
)
"""Each has its columns' headings, and its rows of actions."""
WORDS = {
    action: f"{label.lower()} {heading.lower()}".removeprefix("keyboard ")
    for headings, rows in TABLES
    for label, actions in rows.items()
    for heading, action in zip(headings, actions, strict=True)
}


class KeysPage(Page):
    def __init__(self, canvas: Canvas, shell: Shell) -> None:
        self._asking: str | None = None
        """The action that the next key will be bound to."""
        super().__init__(canvas, shell)

    def compose(self) -> None:
        width, padding = self.width_up_to(WIDTH), self.padding
        surface = self.headed_panel("Keys", width, HEIGHT)
        cells = _draw_tables(surface, padding)
        text, paint = self._footer()
        size = FOOTER_SIZE * min(self.canvas.text_zoom, 1 if self.narrow else 1.3)
        lines = font.wrapped(text, size, width - 2 * padding, 3)
        surface.lines(lines, (width / 2, FOOTER_Y), size, size * 1.3, paint, "centre")
        panel = self.put_up(surface)
        for action, cell in cells.items():
            self._add_cell(action, cell.moved(panel.x, panel.y))
        reset = BACK._replace(x=width - padding - BACK.width).moved(panel.x, panel.y)
        self.button(reset, caption("Reset", 16), partial(self.shell.live_settings.bind, DEFAULTS))
        self.add_back_button(panel)

    def take_key(self, key: str) -> bool:
        if (action := self._asking) is None:
            return False
        self._asking = None
        # These must go on working in menus, or a player could be left with no way back.
        reserved = key in DPAD or (key == "escape" and action != "pause")
        if suits(action, key) and not reserved:
            self.shell.sound("click")
            self.shell.live_settings.bind({action: key})
            self.canvas.output.announce(self._footer()[0])
        else:
            self.redraw()
        return True

    def point(self, at: Point | None) -> None:
        if self._asking is None:
            super().point(at)

    def press(self, at: Point) -> None:
        if self._asking is None:
            super().press(at)
        else:
            self._ask(None)

    def back(self) -> None:
        self.shell.show_settings("Controls")

    def _ask(self, action: str | None) -> None:
        self._asking = action
        self.redraw()
        if action:
            self.canvas.output.announce(self._footer()[0])

    def _add_cell(self, action: str, cell: Rect) -> None:
        key = self.canvas.bindings.keys[action]
        name = name_of(self.canvas, key)
        size = font.size_to_fit(f"{name}WW", 18, cell.width)
        if action == self._asking:
            face, style = caption("Press...", 13 if self.narrow else 16), CHOSEN
        elif len(self.canvas.bindings.actions_of(key)) > 1:
            face, style = caption(name, min(size, 16), icons.WARNING), PRIMARY
        else:
            face, style = (
                caption("", 18, ARROW_ICONS[key]) if key in ARROW_ICONS else caption(name, size),
                PLAIN,
            )
        self.button(cell, face, partial(self._ask, action), style, name=f"{WORDS[action]}: {name}")

    def _footer(self) -> tuple[str, Paint]:
        if action := self._asking:
            what = "a button" if action.startswith(PAD) else "a key"
            cancel = "Click" if action == "pause" else "Click or press Esc"
            return f"Press {what} for {WORDS[action]}. {cancel} to keep it.", GOLD
        bindings = self.canvas.bindings
        for key in bindings.keys.values():
            if len(actions := bindings.actions_of(key)) > 1:
                both = " and ".join(WORDS[action] for action in actions)
                return f"Conflict: {name_of(self.canvas, key)} is the key for {both}.", ROSE
        return "Playing alone, you have the keys of players 1 and 2.", LILAC


def _draw_tables(surface: Surface, padding: float) -> dict[str, Rect]:
    """Draw their headings, and say where each action's button goes."""
    cells: dict[str, Rect] = {}
    y, inner = HEADER, surface.rect.width - 2 * padding
    labels = LABEL_SHARE * inner
    size = font.size_to_fit("Keyboard", 18, labels - 6)
    for headings, rows in TABLES:
        line = Rect(padding + labels, y + HEADING, inner - labels, CELL_HEIGHT)
        for heading, place in zip(
            headings, line.columns([1] * len(headings), TIGHT_GAP), strict=True
        ):
            surface.text(heading, (place.centre[0], y + HEADING / 2 - 1), 15, LILAC, "centre")
        for label, actions in rows.items():
            surface.text(label, (padding, line.centre[1] - 2), size, CREAM)
            cells.update(zip(actions, line.columns([1] * len(actions), TIGHT_GAP), strict=True))
            line = line.moved(0, PITCH)
        y = line.y + 4
    return cells
