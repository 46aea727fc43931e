"""The real interface and rules with no window, scene or sound: all that layout depends on."""

from dataclasses import replace
from itertools import combinations

from nightcat.games.night_cat.ui.hud import NightCatHud
from nightcat.games.registry import MODES, card_of, library
from nightcat.session.run_config import RunConfig
from nightcat.session.saved.profile import Profile
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.core import Setup
from nightcat.ui.canvas import Canvas
from nightcat.ui.interface import Interface
from nightcat.ui.shell import GameCard
from nightcat_maze.level import Level
from support.recording_interface import RecordingInterface

SIGHT = 9.0
"""How far the stand-in camera sees from the player, each way."""


def choice_of(*rows, **settings):
    """A level that counts as a file's, not as a random one."""
    level = Level(rows, **settings)
    return RunConfig(MODES[level.mode], Setup(level), path="level.toml")


class StagedSettings:
    quality = "medium"

    def __init__(self, staged, preferences):
        self.settings = preferences.settings
        self._staged, self._preferences = staged, preferences

    def set(self, name, value):
        self._preferences.set(name, value)
        if name == "text_size":
            self._staged.canvas.redraw()

    def set_difficulty(self, difficulty):
        self._staged.choose(
            lambda old: replace(old, setup=replace(old.setup, difficulty=difficulty))
        )

    def bind(self, keys):
        self._preferences.bind(keys)
        self._staged.canvas.redraw()


class StagedInterface:
    """Stands in for the program, and notes what the menus ask of it."""

    def __init__(self, config, size=(720, 600), output=None):
        self.config = config
        self.game = config.mode.new_game(config.setup)
        self.asked = []
        self.watching = False
        self.last_offer = {"Quit": self.quit}
        self.score_summary = ScoreSummary(par=32.3)
        profile = Profile(None, MODES)
        preferences, self.progress = profile.preferences, profile.progress
        self.live_settings = StagedSettings(self, preferences)
        self.games = dict(MODES)
        self.library = library()
        self.output = output or RecordingInterface()
        self.canvas = Canvas(self.output, size, {}, preferences.settings, preferences.bindings)
        self.interface = Interface(self.canvas, self)

    def __getattr__(self, request):
        return lambda *_: self.asked.append(request)

    def sound(self, name):
        pass

    def choose(self, make_config):
        self.config = make_config(self.config)

    def open_level(self, slug):
        self.asked.append(("open_level", slug))

    def play(self, make_config):
        self.choose(make_config)
        self.asked.append("play")

    def show_page(self, page):
        self.open(page)

    def best_of(self, level):
        return None

    def card_of(self, game):
        return card_of(game) if game in MODES else GameCard()

    def node(self, sprite):
        """What the back end has of it."""
        return self.output.nodes[sprite.id]

    def project(self, x, z, height):
        player = self.game.players[0]
        return (x - player.x) / SIGHT, (player.z - z) / SIGHT

    def show_hud(self):
        self.interface.show_hud(NightCatHud(self.canvas, self.game, self.project))
        self.wait(0.5)
        return self.interface.hud

    def open(self, menu):
        self.interface.open(menu)
        self.wait(2)
        return menu

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.interface.update(1 / 20)

    def walk(self, command, until):
        """Give the command until an event of that kind."""
        for _ in range(3600):
            events = self.game.step([command])
            self.interface.react(events)
            self.interface.update(1 / 60)
            if any(event.kind == until for event in events):
                return
        raise AssertionError(f"No {until} in a minute")

    def texts(self):
        return [label.text for label in self.canvas.labels()]

    def place_of(self, text):
        return next(label.rect.centre for label in self.canvas.labels() if label.text == text)

    def click(self, text):
        self.interface.press(self.place_of(text))
        self.interface.release(self.place_of(text))


def overlap(a, b):
    return min(a.right, b.right) > max(a.x, b.x) and min(a.bottom, b.bottom) > max(a.y, b.y)


def inside(inner, outer):
    roomy = outer.grown(0.01)
    return roomy.holds((inner.x, inner.y)) and roomy.holds((inner.right, inner.bottom))


def assert_tidy(canvas):
    """Nothing is cropped by the window or its panel, and no two things lie on each other."""
    sprites = [(layer, s) for layer in canvas.layers for s in layer.sprites]
    sprites = [
        (layer, s) for layer, s in sprites if layer.opacity and s.opacity and s.rect.width > 1
    ]
    for _, sprite in sprites:
        assert inside(sprite.rect, canvas.rect), sprite.labels
        for text, rect in sprite.labels:
            assert inside(rect.moved(sprite.rect.x, sprite.rect.y), sprite.rect), text
    for (layer, a), (other, b) in combinations(sprites, 2):
        assert layer is other or not overlap(a.rect, b.rect), (layer, other)
    for a, b in combinations(canvas.labels(), 2):
        assert not overlap(a.rect, b.rect), (a, b)
    for layer in canvas.layers:
        for a, b in combinations(getattr(layer, "buttons", ()), 2):
            assert not overlap(a.rect, b.rect), layer
