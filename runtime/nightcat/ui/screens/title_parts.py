"""What every game's title has: a card for the maze that is up, and a card for each game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from nightcat.session import run_config
from nightcat.session.run_config import RunConfig
from nightcat.ui import font, icons
from nightcat.ui.backend import CLEAR, BoxStyle, Colour
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens import stage
from nightcat.ui.screens.results import draw_medal, record_line
from nightcat.ui.shell import GameCard, Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, CREAM, HUD_PANEL, LILAC, MARGIN, MUTED, TIGHT_GAP, faded
from nightcat.ui.widgets.button import PLAIN, QUIET, ButtonStyle, caption
from nightcat.ui.widgets.menu import Menu
from nightcat.ui.widgets.thumbnail import describe, draw_thumbnail

MAZE_HEIGHT, MAP_WIDTH, MEDAL, WATCH_WIDTH = 72.0, 64.0, 32.0, 58.0
WIDEST_GAME_CARD, WIDEST_OPTION, CARD_PADDING = 176.0, 116.0, 12.0
NARROWEST_OPTION, MOST_PADDING = 96.0, 30.0
SMALLEST_BLURB = 10.5
"""If any would be smaller, the cards have only their games' names."""
SMALLEST_NAME = 13.0
"""A name that would be smaller takes two lines."""


def foot_height(window: Rect) -> float:
    """What `add_games` takes from the bottom of the column."""
    return stage.LOW_GAME_CARD_HEIGHT + BUTTON + 2 * TIGHT_GAP if stage.is_tall(window) else 0


def games_row(window: Rect, count: int) -> Rect:
    room = stage.title_room(window)
    width = min(room.width, count * (WIDEST_GAME_CARD + TIGHT_GAP))
    return Rect(room.centre[0] - width / 2, room.bottom, width, stage.GAME_CARD_HEIGHT)


def add_games(menu: Menu, top: float | None = None, options: Rect | None = None) -> None:
    """The games' cards, and How to play, Settings and the last offer.

    In a tall window they are at the column's foot, unless the cards' `top` and `options` are given.
    """
    window, shell = menu.canvas.rect, menu.shell
    offers = {"How to play": shell.show_lessons, "Settings": shell.show_settings}
    offers |= shell.last_offer
    if stage.is_tall(window):
        column = stage.title_column(window)
        top = top or column.bottom - foot_height(window) + TIGHT_GAP
        row = column._replace(y=top, height=stage.LOW_GAME_CARD_HEIGHT)
        options = options or row._replace(y=row.bottom + TIGHT_GAP, height=BUTTON)
    else:
        row = games_row(window, len(shell.games))
        width = min(stage.title_room(window).width, len(offers) * WIDEST_OPTION)
        options = Rect(window.right - MARGIN - width, MARGIN, width, BUTTON)
    places = row.columns([1] * len(shell.games), TIGHT_GAP)
    type_ = _type_for(shell, places[0].width - CARD_PADDING)
    for place, (name, mode) in zip(places, shell.games.items(), strict=True):
        card, chosen = shell.card_of(name), mode is shell.config.mode
        tint = faded(card.colour, 0.9 if chosen else 0.0)
        style = replace(QUIET, rest=(_deep(card, 0.42 if chosen else 0.2), _deep(card, 0.06)))
        rim = BoxStyle(CLEAR, style.radius, tint, 2.0)
        face = partial(_draw_game, mode.title, type_, card, rim)
        menu.button(
            place, face, partial(shell.open_game, name), style, name=mode.title, selected=chosen
        )
    if options.width >= len(offers) * NARROWEST_OPTION:
        menu.button_row(options, offers, 15, TIGHT_GAP, QUIET)
    else:
        add_fitted_row(menu, options, offers, 14, QUIET)


def add_fitted_row(
    menu: Menu,
    row: Rect,
    offers: Mapping[str, Callable[[], None]],
    size: float,
    style: ButtonStyle = PLAIN,
) -> None:
    """Buttons that are as wide as their captions need."""
    widths = [font.width_of(text, size) for text in offers]
    spare = max(0.0, row.width - sum(widths) - TIGHT_GAP * (len(widths) - 1)) / len(widths)
    places = row.columns([width + min(spare, MOST_PADDING) for width in widths], TIGHT_GAP)
    for place, (text, action) in zip(places, offers.items(), strict=True):
        menu.button(place, caption(text, size), action, style)


def random_mazes(shell: Shell) -> dict[str, Callable[[], None]]:
    return {
        "New maze": partial(shell.choose, run_config.new_maze),
        "Maze of the day": partial(shell.choose, run_config.maze_of_the_day),
    }


def add_watch_button(menu: Menu, place: Rect) -> Rect:
    """At the right, if there is a record. Gives the room that is left."""
    if not menu.shell.score_summary.best:
        return place
    watch = place._replace(x=place.right - WATCH_WIDTH, width=WATCH_WIDTH)
    menu.button(watch, _draw_watch, menu.shell.watch_best, QUIET)
    return place._replace(width=place.width - WATCH_WIDTH - TIGHT_GAP)


def add_maze_card(menu: Menu, place: Rect) -> None:
    """Its map, name and record, and a button to watch that."""
    shell, place = menu.shell, add_watch_button(menu, place)
    config, score_summary = shell.config, shell.score_summary
    surface = menu.canvas.panel(place.width, place.height, HUD_PANEL)
    picture = surface.rect.grown(-8)._replace(width=MAP_WIDTH)
    card = shell.card_of(config.setup.level.mode)
    if cover := card.cover:
        surface.icon(cover, picture.centre, picture.height)
    else:
        draw_thumbnail(surface, config.setup.level, picture)
    x, y = picture.right + 8, picture.centre[1]
    room, (name, details) = place.width - x - 10, _captions(config, card)
    surface.text(font.fitted(name, 17, room), (x, y - 19), 17, CREAM)
    surface.text(details, (x, y + 1), font.size_to_fit(details, 13, room - MEDAL / 2), MUTED)
    if record := record_line(score_summary):
        surface.text(record, (x, y + 19), font.size_to_fit(record, 13, room - MEDAL), LILAC)
    if score_summary.par:
        draw_medal(surface, score_summary.best, (place.width - MEDAL / 2 - 3, y + 16), MEDAL)
    Sprite(menu, surface, (place.x, place.y))


def _captions(config: RunConfig, card: GameCard) -> tuple[str, str]:
    """A random maze is told by its seed and size, which give a friend the same one."""
    setup, level = config.setup, config.setup.level
    name, details = level.name, describe(level, card.prizes)
    if config.random:
        day = run_config.day_of(setup.seed)
        name = f"Maze of {day.day} {day:%b %Y}" if day else "Random maze"
        details = f"Seed {setup.seed} · {level.width} × {level.height}"
    return name, details if setup.difficulty == "normal" else f"{details} · {setup.difficulty}"


class _Type(NamedTuple):
    """Every card has the same, so that their emblems agree too."""

    name_size: float
    name_rows: int
    blurb_size: float


def _type_for(shell: Shell, room: float) -> _Type:
    names = [mode.title for mode in shell.games.values()]
    size = max(SMALLEST_NAME, min(font.size_to_fit(name, 17, room - 4) for name in names))
    while (rows := max(len(font.wrapped(name, size, room, 3)) for name in names)) > 2:
        size *= 0.95
    blurbs = filter(None, (shell.card_of(name).blurb for name in shell.games))
    return _Type(size, rows, min((font.size_to_fit(b, 12, room) for b in blurbs), default=0.0))


def _deep(card: GameCard, share: float) -> Colour:
    red, green, blue = (round(channel * share) for channel in card.colour[:3])
    return red, green, blue, 236


def _draw_game(
    title: str, type_: _Type, card: GameCard, rim: BoxStyle, surface: Surface, rect: Rect
) -> None:
    size, rows, blurb_size = type_
    surface.box(rect, rim)
    x, y, room = rect.centre[0], rect.bottom - 14, rect.width - CARD_PADDING
    if card.blurb and blurb_size >= SMALLEST_BLURB:
        surface.text(card.blurb, (x, y), blurb_size, LILAC, "centre")
        y -= 19
    surface.stacked(title, (x, y - (rows - 1) * size / 2), size, room)
    emblem = min(y - (rows - 1) * size - rect.y - 17, room)
    surface.icon(card.emblem, (x, rect.y + 6 + emblem / 2), emblem)


def _draw_watch(surface: Surface, rect: Rect) -> None:
    surface.icon(icons.PLAY, (rect.centre[0], rect.centre[1] - 9), 20)
    caption("Watch", 13)(surface, rect._replace(y=rect.centre[1] + 6, height=20))
