"""The picture behind the title: fog rolls by, and Blinky comes and goes behind the hero."""

from math import cos, sin, tau

from panda3d.core import CardMaker

from nightcat.desktop.renderer.geometry import never_cull
from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import Uniform
from nightcat.games.ghost_maze.view.blinky import BlinkyFigure
from nightcat.scene.camera import ease
from nightcat.scene.sprites import SCREEN_BLEND
from nightcat.scene.world import World

FOG = (0.17, 0.27, 0.33)
"""As shown, not linear."""
FOG_RATE = 2.2
GONE = 0.01
LURK = (3.9, -1.6)
"""East and south of the hero."""
SWAY, SWAY_SECONDS = 0.35, 9.0
FAINTEST, CLEAREST, BREATH_SECONDS = 0.2, 0.85, 7.0


class TitleScene:
    def __init__(self, world: World) -> None:
        self._world = world
        card = CardMaker("fog")
        card.set_frame_fullscreen_quad()
        self.fog = world.root.attach_new_node(card.generate())
        # The shader pins it to the window, so where the camera is must not cull it.
        never_cull(self.fog.node())
        self.fog.set_shader(program("screen", "fog_bank"))
        self.fog.set_attrib(SCREEN_BLEND)
        self.fog.set_depth_test(False)
        self.fog.set_depth_write(False)
        self.fog.set_bin("fixed", 1)
        self._bank = Uniform("bank", self.fog)
        self._density = 0.0

    def update(self, dt: float, *, shown: bool) -> None:
        self._density += (shown - self._density) * ease(FOG_RATE, dt)
        self._bank.set(*FOG, self._density)
        if self._density > GONE:
            self.fog.show()
        else:
            self.fog.hide()

    def haunt(self, blinky: BlinkyFigure, x: float, z: float, dt: float) -> None:
        seconds = self._world.night.seconds
        east = LURK[0] + SWAY * sin(tau * seconds / SWAY_SECONDS)
        breath = 0.5 - 0.5 * cos(tau * seconds / BREATH_SECONDS)
        blinky.face(-east, -2.5 * LURK[1])
        blinky.loop("reach")
        blinky.hover(x + east, z + LURK[1], dt, FAINTEST + (CLEAREST - FAINTEST) * breath)
