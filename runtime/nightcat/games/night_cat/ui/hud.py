"""Night Cat Maze's HUD."""

from collections.abc import Sequence

from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.games.night_cat.sim.snapshot import Cat
from nightcat.games.night_cat.ui import wording
from nightcat.sim.core import Event
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.easing import clamp
from nightcat.ui.hud import Hud, Project, guide
from nightcat.ui.hud.captions import Captions
from nightcat.ui.hud.effects import FlyingPickups, HurtVignette
from nightcat.ui.hud.heist import FISH_HEIGHT, HeistMarkers
from nightcat.ui.hud.messages import Messages
from nightcat.ui.hud.status import FISH, Status

WARNING_RANGE = 15.0
"""A cat that is not hunting is marked too, when it is this near."""
CLOSE = 9.0
"""A cat's marker is at its largest from this near."""
CAPTION_SECONDS = 0.5


def _marker_size(cat: Cat, gap: float) -> float:
    if not (cat.hunting or gap < WARNING_RANGE):
        return 0.0
    return 1 - 0.2 * clamp((gap - CLOSE) / (WARNING_RANGE - CLOSE))


class NightCatHud(Hud):
    def __init__(self, canvas: Canvas, game: NightCatSnapshot, project: Project) -> None:
        self._canvas = canvas
        self._game = game
        self._project = project
        self.hurt = HurtVignette(canvas)
        self.markers = HeistMarkers(canvas, game, project, _marker_size)
        self.status = Status(canvas, game, "Relics")
        self.guide = guide.Guide(canvas, wording.objective(game))
        self.messages = Messages(canvas, guide.WIDTH)
        self.pickups = FlyingPickups(canvas, icons.FISH, self.status.pop.fire)
        self.captions = Captions(canvas)
        panels = (self.status, self.guide, self.messages, self.captions)
        super().__init__((self.hurt, self.markers, *panels, self.pickups))
        if not game.tick:
            self.messages.say(wording.greeting(game))

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == EventKind.PICKED_UP:
                self.pickups.launch(
                    self._canvas.from_view(self._project(event.x, event.z, FISH_HEIGHT))
                )
            elif event.kind == EventKind.HIT:
                self.hurt.pulse.fire()
                self.status.heartbreak.fire()
        self.messages.say(wording.message(self._game, events[-1]))
        self.guide.set_objective(wording.objective(self._game))

    def follow(self, dt: float) -> None:
        self.hurt.update(dt)
        self.status.update(dt)
        self.messages.update(dt)
        self.pickups.update(dt, self.status.counter, FISH)
        self._caption_sounds()
        self.captions.update(dt)
        panels = [self.status.rect, self.guide.rect]
        if self.messages.rect:
            panels.append(self.messages.rect)
        self.markers.update(dt, panels)

    def _caption_sounds(self) -> None:
        game, player = self._game, self._game.player
        if game.outcome is not None or not self._canvas.settings.captions:
            return
        for cat in sorted(game.cats, key=lambda cat: cat.distance_to(player.x, player.z))[:1]:
            if (gap := cat.distance_to(player.x, player.z)) < WARNING_RANGE:
                sound = "A cat growls, close by" if gap < CLOSE else "Soft paws on stone"
                self.captions.say(sound, (cat.x - player.x, cat.z - player.z), CAPTION_SECONDS)
        if game.gate_open:
            self.captions.say("The gate hums", (game.gate[0] - player.x, game.gate[1] - player.z))
        if game.hearts == 1:
            self.captions.say("Your heart pounds")
