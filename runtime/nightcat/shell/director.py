"""Decides which run is on stage: a new one, the same maze again, or a replay."""

from collections.abc import Callable
from dataclasses import replace

from nightcat import choices
from nightcat.assets import Assets
from nightcat.commands.options import Choice
from nightcat.levels import open_level
from nightcat.replay.model import Replay
from nightcat.replay.pilots import Live, Pilot, Playback
from nightcat.saved.records import Records
from nightcat.shell.scorekeeper import Scorekeeper
from nightcat.shell.theatre import Theatre


class Director:
    def __init__(
        self,
        choice: Choice,
        bot: str | None,
        records: Records,
        open_theatre: Callable[[Pilot], Theatre],
        hide_jump: Callable[[], None],
        *,
        fresh_seeds: bool,
    ) -> None:
        """`hide_jump` is called whenever the scene is about to look different.

        With `fresh_seeds`, each run of a level file has its own seed, unless the player gave one.
        """
        self.choice = choice
        """What the next run will be."""
        self.scores = Scorekeeper(records)
        self._bot = bot
        self._fresh_seeds = fresh_seeds
        self._records = records
        self._hide_jump = hide_jump
        self.theatre = open_theatre(self._live(choice))

    @property
    def playback(self) -> Playback | None:
        pilot = self.theatre.run.pilot
        return pilot if isinstance(pilot, Playback) else None

    def next_choice(self) -> Choice:
        choice, begun = self.choice, self.theatre.run.game.tick
        if choice.renews and begun and not self.playback:
            return choices.new_maze(choice)
        # A random maze keeps its seed, which is the maze.
        if self._fresh_seeds and not choice.random and (begun or self.playback):
            return choices.seeded(choice)
        return choice

    def cue(self, choice: Choice, *, title: bool) -> None:
        """Have a run of it ready to begin. If that raises UserError, nothing has changed."""
        run = self.theatre.run
        if run.game.tick or self.playback or choice.setup != run.pilot.setup:
            self._show(self._live(choice), title=title)
        best = None if title else self._records.best_replay(choice.setup)
        self.choice, self.theatre.run.best_trail = choice, best.trail if best else ()

    def cue_replay(self, replay: Replay) -> Playback:
        playback = Playback(replay)
        self._show(playback, title=False, afresh=not playback.exact)
        self.scores.last = replay
        return playback

    def reload(self, assets: Assets, *, title: bool) -> bool:
        """Read the level again. True if it must now be shown from its title."""
        choice, run = self.choice, self.theatre.run
        level = choice.setup.level
        if choice.path:
            level = open_level(choice.path, choice.mode_given).level
        if level == choice.setup.level:
            self.theatre.reload(assets, run.pilot, title=title)
            self.theatre.run.best_trail = run.best_trail
            return title
        choice = replace(choice, setup=replace(choice.setup, level=level))
        choice.mode.require_showable(level)
        game = choice.mode.new_game(choice.setup)
        title = (
            title or run.pilot.over or bool(self.playback) or choice.mode is not self.choice.mode
        )
        if not title:
            run.presentation.carry_over(run.game, game)
        self.theatre.reload(assets, Live(game, self._bot, generated=choice.random), title=title)
        self.choice, self.scores.last = choice, None
        return title

    def _live(self, choice: Choice) -> Live:
        return Live(choice.mode.new_game(choice.setup), self._bot, generated=choice.random)

    def _show(self, pilot: Pilot, *, title: bool, afresh: bool = False) -> None:
        leaving = self.theatre.run.pilot
        afresh = afresh or pilot.setup.level != leaving.setup.level
        if afresh:
            self.theatre.show(pilot, title=title)
        else:
            self.theatre.run.restart(pilot)
        self.scores.collect(leaving)
        self.scores.last = None
        if afresh or leaving.game.tick:
            self._hide_jump()
