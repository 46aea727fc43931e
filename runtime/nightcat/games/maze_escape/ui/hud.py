"""Maze Escape's HUD."""

from collections.abc import Sequence

from nightcat.games.maze_escape.sim import EventKind, MazeEscapeSnapshot
from nightcat.games.maze_escape.ui import wording
from nightcat.games.maze_escape.ui.cards import Cards
from nightcat.games.maze_escape.ui.layout import CARD_WIDTH, beside_the_pad
from nightcat.games.maze_escape.ui.tags import Tags
from nightcat.sim.core import Event
from nightcat.ui.canvas import Canvas
from nightcat.ui.hud import Hud, Project
from nightcat.ui.hud.effects import HurtVignette
from nightcat.ui.hud.messages import Messages


class MazeEscapeHud(Hud):
    def __init__(self, canvas: Canvas, game: MazeEscapeSnapshot, project: Project) -> None:
        self._game = game
        self.hurt = HurtVignette(canvas)
        self.tags = Tags(canvas, game, project)
        self.cards = Cards(canvas, game)
        self.messages = Messages(canvas, CARD_WIDTH, beside_the_pad)
        super().__init__((self.hurt, self.tags, self.cards, self.messages))
        if not game.tick:
            self.messages.say(wording.greeting(game))

    def react(self, events: Sequence[Event]) -> None:
        fallen = (
            self._game.players[event.index] for event in events if event.kind == EventKind.FELL
        )
        if not all(player.ai for player in fallen):
            self.hurt.pulse.fire()
        said = (wording.message(self._game, event) for event in reversed(events))
        if message := next(filter(None, said), None):
            self.messages.say(message)

    def follow(self, dt: float) -> None:
        self.hurt.update(dt)
        self.tags.update(dt)
        self.cards.update()
        self.messages.update(dt)
