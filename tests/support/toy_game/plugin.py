"""How Fish Dash looks and sounds. It borrows the other games' assets, but none of their code."""

from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.figures.hero import Hero
from nightcat.scene.sound.soundtrack import Soundtrack
from nightcat.scene.view import GameView
from nightcat.scene.world import World
from nightcat.ui.hud import Hud
from nightcat.ui.hud.guide import Guide
from nightcat.ui.plugin import Plugin
from nightcat.ui.screens.ending import Ending, EndingContent
from nightcat.ui.screens.title import Title, TitleContent
from nightcat.ui.theme import GOLD


class DashView(GameView):
    def __init__(self, context, game):
        super().__init__(World(context, game.setup.level))
        self._hero = Hero(self.world)
        self.restart(game)

    def restart(self, game):
        self._game = game

    def update(self, blend, dt, *, title=False):
        player = self._game.player
        self.world.update(dt, (player.x, player.z), PLAY_SHOT)
        self._hero.follow(player, blend, dt)
        self._hero.shine()


class DashAudio:
    def __init__(self, mixer, game):
        self._mixer = mixer
        self._soundtrack = Soundtrack(mixer, "start", ["music_lullaby"])

    def restart(self, game):
        self._soundtrack.restart()

    def react(self, events):
        self._mixer.play("pickup_1")

    def update(self, dt, *, playing):
        self._soundtrack.update(dt, [1.0], playing=playing)

    def destroy(self):
        self._soundtrack.destroy()


class DashHud(Hud):
    def __init__(self, canvas, game, project):
        self._game, self._guide = game, Guide(canvas, "")
        super().__init__([self._guide])

    def follow(self, dt):
        self._guide.set_objective(f"Points: {self._game.points}")


def title(canvas, shell, game):
    return Title(canvas, shell, TitleContent("logo_night_cat", "Dash for the gate."))


def ending(canvas, shell, game):
    figures = [("Points", str(game.points))]
    return Ending(canvas, shell, EndingContent("Dashed!", GOLD, "fish_icon", "", figures, "Again"))


PLUGIN = Plugin(DashView, DashAudio, DashHud, title, ending)
