"""Nine Lives' HUD."""

from collections.abc import Sequence

from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.mode import MODE
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import wording
from nightcat.games.nine_lives.ui.banner import Banner
from nightcat.games.nine_lives.ui.captions import SoundCaptions
from nightcat.games.nine_lives.ui.chart import Chart
from nightcat.games.nine_lives.ui.lantern import LanternStrip
from nightcat.games.nine_lives.ui.markers import Markers
from nightcat.games.nine_lives.ui.teller import Teller
from nightcat.sim.core import Event
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect, is_narrow
from nightcat.ui.hud import Hud, Project, guide
from nightcat.ui.hud.captions import Captions
from nightcat.ui.hud.effects import FlyingPickups, HurtVignette
from nightcat.ui.hud.heist import FISH_HEIGHT
from nightcat.ui.hud.messages import Messages
from nightcat.ui.hud.status import FISH, Status


class NineLivesHud(Hud):
    def __init__(self, canvas: Canvas, game: NineLivesSnapshot, project: Project) -> None:
        self._canvas = canvas
        self._game = game
        self._project = project
        self.hurt = HurtVignette(canvas)
        self.markers = Markers(canvas, game, project)
        self.status = Status(canvas, game, "Fish")
        buttons = [button for button in MODE.buttons if button.offered(game.setup)]
        self.guide = guide.Guide(canvas, wording.objective(game), buttons)
        self.lantern = LanternStrip(canvas, game, self._lowest_panel)
        self.banner = Banner(canvas, game.setup.level, shown=not game.tick)
        # At the top, a prompt would hide the cat ahead that it is about.
        self.messages = Messages(canvas, guide.WIDTH, at_foot=True)
        self.pickups = FlyingPickups(canvas, icons.FISH, self.status.pop.fire)
        self.captions = Captions(canvas)
        self._sounds = SoundCaptions(self.captions, game)
        self._teller = Teller(self.messages)
        self._chart = Chart(game)
        self.chart = self._chart.draw
        panels = (self.status, self.guide, self.lantern, self.banner, self.messages, self.captions)
        super().__init__((self.hurt, self.markers, *panels, self.pickups))

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == EventKind.PICKED_UP:
                place = self._project(event.x, event.z, FISH_HEIGHT)
                self.pickups.launch(self._canvas.from_view(place))
            elif event.kind == EventKind.HIT:
                self.hurt.pulse.fire()
                self.status.heartbreak.fire()
            if lesson := wording.lesson(self._canvas, self._game, event):
                self._teller.teach(lesson)
            elif news := wording.message(self._game, event):
                self._teller.mention(news)
        self._sounds.react(events)
        self.guide.set_objective(wording.objective(self._game))

    def follow(self, dt: float) -> None:
        self.guide.follow_device()
        for part in (self.hurt, self.status, self.lantern, self.banner, self._teller):
            part.update(dt)
        self.pickups.update(dt, self.status.counter, FISH)
        self._chart.update()
        if self._canvas.settings.captions:
            self._sounds.update()
        self.captions.update(dt)
        panels = [self.status.rect, self.guide.rect, self.lantern.rect]
        if self.messages.rect:
            panels.append(self.messages.rect)
        self.markers.update(dt, panels)

    def _lowest_panel(self) -> Rect:
        return self.guide.rect if is_narrow(self._canvas.rect) else self.status.rect
