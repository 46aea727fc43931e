"""What goes in and out of the page: links, level files, packs and replays."""

import shutil
from functools import partial
from pathlib import Path

from nightcat.app.app import App
from nightcat.browser.links import query_of
from nightcat.browser.page import Page
from nightcat.games.registry import MODES, open_level
from nightcat.session.replay.file import MAGIC, SUFFIX, encode
from nightcat.session.replay.model import Replay
from nightcat.session.saved.records import load_replay
from nightcat.session.store import Store
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.ui.screens.offers import Offer, OffersPage
from nightcat.ui.words import timed
from nightcat_maze.names import slug
from nightcat_maze.tiled import TILESET_SUFFIXES

LEVELS = Path()
"""The working folder, so that a message names a player's file as the player knows it."""


class Sharing:
    def __init__(self, page: Page, app: App, store: Store) -> None:
        self._page, self._app, self._store = page, app, store

    def show_page(self) -> None:
        app = self._app
        query, latest = query_of(app.config, app.library), self._latest()
        best = app.profile.records.best_replay(app.config.setup)
        link = "To this maze" if query else "To this game. Send this maze as its file"
        query = query or f"game={app.config.setup.level.mode}"
        offers = [
            Offer("Copy link", link, partial(self._page.call, "sharing", "copyLink", query)),
            Offer("Open a file", "A level, a pack or a replay", self._pick),
        ]
        for text, replay in (("Save replay", latest), ("Save best replay", best)):
            if replay:
                offers.append(Offer(text, _described(replay), partial(self._save, replay)))
        app.show_page(OffersPage(app.canvas, app, "Share", offers))

    def open(self, folder: str, names: list[str]) -> None:
        """All are read, and the last is shown. A map's tilesets may come with it."""
        app = self._app
        app.lose_focus()
        for name in names:
            shutil.move(Path(folder, name), LEVELS / name)
        wanted = [name for name in names if not name.lower().endswith(TILESET_SUFFIXES)]
        with app.warning_of_errors():
            shows = [self._read(LEVELS / name) for name in wanted or names]
            shows[-1]()

    def _read(self, path: Path) -> partial[None]:
        try:
            with path.open("rb") as file:
                if file.read(len(MAGIC)) != MAGIC and path.suffix.lower() != SUFFIX:
                    warnings = open_level(path).warnings
                    misread = [each.describe(path.name) for each in warnings if each.misread]
                    return partial(self._show_level, path, misread)
            replay = load_replay(path.name, lambda _: path.read_bytes(), MODES)
        except BaseException:
            path.unlink()  # Or the picker would go on offering it.
            raise
        path.unlink()
        return partial(self._show_replay, replay, path)

    def _show_level(self, path: Path, warnings: list[str]) -> None:
        if warnings:
            self._app.interface.notice.warn("\n".join(warnings))
        self._app.open_level(str(path))

    def _show_replay(self, replay: Replay, path: Path) -> None:
        app = self._app
        if replay.matches(replay.rerun()):
            app.interface.notice.tell(f"Verified: {_described(replay)}.")
        app.open_replay(app.library.with_art(replay), path)

    def _latest(self) -> Replay | None:
        """The one on show, or else the last run, of this visit or an earlier one."""
        session, store = self._app.session, self._store
        if replay := (session.playback and session.playback.replay) or session.scores.collected:
            return replay
        with self._app.warning_of_errors():
            for name in session.scores.records.recent()[:1]:
                return load_replay(store.locate(name), partial(store.read, name), MODES)
        return None

    def _pick(self) -> None:
        self._page.call("sharing", "pick")

    def _save(self, replay: Replay) -> None:
        name = f"{slug(replay.setup.level.name)}-{replay.ticks // TICKS_PER_SECOND}s{SUFFIX}"
        with self._app.warning_of_errors():
            self._page.call("sharing", "save", name, self._page.blob(encode(replay)))


def _described(replay: Replay) -> str:
    ending, seconds = replay.outcome or "given up", replay.ticks / TICKS_PER_SECOND
    return f"{replay.setup.level.name}, {ending} after {timed(seconds)}"
