"""Night Cat Maze's HUD."""

from collections.abc import Sequence

from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.games.night_cat.ui import art, wording
from nightcat.games.night_cat.ui.status import FISH, Status
from nightcat.sim.core import Event
from nightcat.ui.canvas import Canvas, Depth, Layer
from nightcat.ui.easing import clamp
from nightcat.ui.geometry import Rect
from nightcat.ui.hud import Hud, Project, guide
from nightcat.ui.hud.captions import Captions
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.hud.effects import FlyingPickups, HurtVignette
from nightcat.ui.hud.markers import Marker, out_of_sight
from nightcat.ui.hud.messages import Messages
from nightcat.ui.widgets.stick import stick_rect

FISH_HEIGHT, CAT_HEIGHT, GATE_TOP = 0.5, 0.8, 3.2
CAT_RADIUS = 1.5
"""From its middle to its nose, its ears or its tail."""
BERTH = 30.0
"""A marker backs away from its own cat by this much, as it lags when the cat comes running."""
WARNING_RANGE = 15.0
"""A cat that is not hunting is marked too, when it is this near."""
CLOSE = 9.0
"""A cat's marker is at its largest from this near."""
CAPTION_SECONDS = 0.5


class Markers(Layer):
    def __init__(self, canvas: Canvas, game: NightCatSnapshot, project: Project) -> None:
        self._game = game
        self._project = project
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        self.gate = Marker(self, art.GATE_BADGE, art.GATE_ARROW)
        self.cats = [Marker(self, art.CAT_BADGE, art.CAT_ARROW) for _ in self._game.cats]

    def update(self, dt: float, panels: Sequence[Rect]) -> None:
        """The `panels` hide what is under them. The controls are only to be kept clear of."""
        game, canvas = self._game, self.canvas
        playing = game.outcome is None
        obstacles = [*panels, stick_rect(canvas), corner_rect(canvas)]
        bodies = [self.body_of(cat.x, cat.z) for cat in game.cats]
        for cat, body, marker in zip(game.cats, bodies, self.cats, strict=True):
            gap = cat.distance_to(game.player.x, game.player.z)
            threat = playing and (cat.hunting or gap < WARNING_RANGE)
            if threat and out_of_sight(canvas.rect, body.centre, panels):
                far = clamp((gap - CLOSE) / (WARNING_RANGE - CLOSE))
                marker.point_at(body.centre, [*obstacles, body.grown(BERTH)], dt, 1 - 0.2 * far)
            else:
                marker.hide(dt)
        if playing and game.gate_open:
            self.gate.point_at(canvas.from_view(self._project(*game.gate, GATE_TOP)), obstacles, dt)
        else:
            self.gate.hide(dt)
        seen = [body for body in bodies if body.overlaps(canvas.rect)]
        for marker in (self.gate, *self.cats):
            marker.give_way_to(seen)

    def body_of(self, x: float, z: float) -> Rect:
        """The part of the window that a cat there takes up."""
        middle, side = (
            self.canvas.from_view(self._project(east, z, CAT_HEIGHT))
            for east in (x, x + CAT_RADIUS)
        )
        # Level with the camera's eye, perspective would make it endless.
        size = min(2 * (side[0] - middle[0]), self.canvas.rect.height / 2)
        return Rect.around(middle, size, size)


class NightCatHud(Hud):
    def __init__(self, canvas: Canvas, game: NightCatSnapshot, project: Project) -> None:
        self._canvas = canvas
        self._game = game
        self._project = project
        self.hurt = HurtVignette(canvas)
        self.markers = Markers(canvas, game, project)
        self.status = Status(canvas, game)
        self.guide = guide.Guide(canvas, wording.objective(game))
        self.messages = Messages(canvas, guide.WIDTH)
        self.pickups = FlyingPickups(canvas, art.FISH, self.status.pop.fire)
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
