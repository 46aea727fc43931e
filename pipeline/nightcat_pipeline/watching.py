"""Rebuilds one level whenever its sources are saved, and tells a running game to reload."""

import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from nightcat.desktop.disk import making_folder
from nightcat.desktop.reload import read_status
from nightcat.games.registry import open_level
from nightcat.session.build import MANIFEST, Build
from nightcat.session.packs.files import version_of
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.build import build
from nightcat_pipeline.engine.content import write_file
from nightcat_pipeline.engine.manifest import Manifest
from nightcat_pipeline.engine.ownership import ANOTHER_FOLDER, refuse_foreign
from nightcat_pipeline.engine.plan import Plan, plan_build
from nightcat_pipeline.engine.recipe import RecipeWriter
from nightcat_pipeline.engine.report import Display, open_console
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.steps import Step, Task
from nightcat_pipeline.file_watcher import FileWatcher
from nightcat_pipeline.inputs import Inputs, found_links, known_links

STATUS = "status.json"
_CLOSING_SECONDS = 5


@dataclass(frozen=True)
class Watched:
    level: str
    out: Path
    style: Path | None
    overrides: Path | None
    quality: str

    @property
    def inputs(self) -> Inputs:
        return Inputs((self.level,), self.style, self.overrides)


class _GameClosedError(Exception):
    """Ends a build that nobody is left to look at."""


class _Display(Display):
    def __init__(self, total: int, watch: "Watch") -> None:
        super().__init__(open_console(), total, explain=False)
        self.watch = watch

    def waiting(self) -> None:
        super().waiting()
        self.watch.check_game()

    def working(self, running: Sequence[Step], left: int, seconds_left: float | None) -> None:
        super().working(running, left, seconds_left)
        self.watch.check_level()
        self.watch.check_game()


class Watch:
    def __init__(self, watched: Watched, context: BuildContext, wants_game: bool) -> None:
        self.watched = watched
        self.context = context
        self.wants_game = wants_game
        self.game: subprocess.Popen[bytes] | None = None
        self.serial = 0
        self._warmed: set[str] = set()

    def run(self) -> int:
        """Until the game is closed; gives its exit status."""
        files = self.watched.inputs.named_files()
        for path in files:
            if not path.is_file():
                open_level(self.watched.level)  # It has the better message, if it is the one.
                raise UserError(f"There is no file {path} to watch. Check its path.")
        refuse_foreign(self.watched.out)
        if os.path.lexists(status := self.watched.out / STATUS) and not read_status(status):
            raise UserError(f"{status} belongs to another program. {ANOTHER_FOLDER}")
        if not (self.watched.out / MANIFEST).exists():
            # An empty build is backed by the shipped one, so the game need not wait for a bake.
            try:
                with making_folder(self.watched.out):
                    write_file(self.watched.out / MANIFEST, Manifest().to_bytes())
            except OSError as error:
                cure = "--out must name a folder that you can write to."
                complaint = f"Cannot write {self.watched.out}: {error.strerror}."
                raise UserError(f"{complaint} {cure}") from error
        watcher = FileWatcher(files, [self.watched.out, self.context.cache.folder])
        try:
            for _ in watcher.follow(self.check_game):
                self._rebuild(watcher)
        except _GameClosedError:
            pass
        finally:
            self._close_game()
        return self.game.returncode if self.game else 0

    def check_game(self) -> None:
        if self.game is not None and self.game.poll() is not None:
            raise _GameClosedError

    def check_level(self) -> None:
        """A save in the middle of a long bake is shown at once too. Its own build comes next."""
        if (saved := self._level_versions()) != self._saves[-1]:
            self._saves.append(saved)
            self._tell("building", f"Building; later saves: {len(self._saves) - 1}")

    def _level_versions(self) -> list[object]:
        return [version_of(path) for path in self.watched.inputs.level_files()]

    def _rebuild(self, watcher: FileWatcher) -> None:
        watched, started = self.watched, time.monotonic()
        self.serial += 1
        self._saves = [self._level_versions()]
        self._tell("building", "Building")
        self._start_game()
        watcher.set_folders(watched.inputs.folders())
        watcher.include(watched.inputs.files())
        try:
            plan = plan_build(
                (watched.level,),
                style_file=watched.style,
                overrides=watched.overrides,
                quality=watched.quality,
            )
            # Before the build, which fails if one of them is missing.
            watcher.include(known_links(plan))
            with _Display(len(plan.chosen), self) as display:
                outcome = build(plan, watched.out, self.context, display)
        except UserError as error:
            self._tell("error", str(error))
            click.secho(f"Error: {error}", fg="red", err=True)
        else:
            watcher.include(found_links(outcome.steps))
            self._tell("ok", f"{len(outcome.built)} built")
            display.sum_up(outcome, time.monotonic() - started, table=False)
            self._start_game()
            self._warm_up(plan)
        click.echo("Watching for saves. Close the game or press Ctrl-C to stop.")

    def _warm_up(self, plan: Plan) -> None:
        """Has Blender make the level's kit, so that an edit finds it running and quick at that."""
        for record in plan.levels.values():
            theme = plan.themes[record.themes[0]]
            job = theme.art[f"model:{theme.look.scenery.kit}"]
            if self.context.has_blender and job.name not in self._warmed:
                self._warmed.add(job.name)
                sources = RecipeWriter(plan.style).sources(job)
                style = theme.look.style.only(job.sections)
                self.context.runner.submit(Task(job, style, {}, sources, "cpu"))

    def _tell(self, state: str, message: str) -> None:
        status = {"serial": self.serial, "state": state, "message": message}
        with contextlib.suppress(OSError):  # The build itself reports a full or read-only disk.
            write_file(self.watched.out / STATUS, json.dumps(status).encode())

    def _start_game(self) -> None:
        if self.game is not None or not self.wants_game:
            return
        out = self.watched.out
        try:
            open_level(self.watched.level)
            Build.open(out)
        except UserError:
            return  # The game would only exit. It starts once this has been put right.
        play = [sys.executable, "-P", "-m", "nightcat", "play"]
        follow = [f"--assets={out}", f"--reload={out / STATUS}"]
        self.game = subprocess.Popen([*play, *follow, "--", self.watched.level])

    def _close_game(self) -> None:
        if self.game is not None:
            self.game.terminate()
            try:
                self.game.wait(_CLOSING_SECONDS)
            except subprocess.TimeoutExpired:
                self.game.kill()
                self.game.wait()
