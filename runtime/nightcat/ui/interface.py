"""Everything that is drawn over the game, and which part of it gets the pointer and keys."""

from collections.abc import Callable, Sequence

from nightcat.session.bindings import ACCEPT_KEYS, BACK_KEYS
from nightcat.session.held_buttons import HeldButtons
from nightcat.session.replay.drivers import Playback
from nightcat.sim.core import Event
from nightcat.ui.backend import Backdrop
from nightcat.ui.canvas import Canvas, Depth, Device, Layer, Sprite
from nightcat.ui.easing import Pulse, smooth
from nightcat.ui.geometry import Point
from nightcat.ui.hud import Hud
from nightcat.ui.hud.corner import CornerButtons, ReplayBar
from nightcat.ui.hud.notice import Notice
from nightcat.ui.shell import Shell
from nightcat.ui.theme import NIGHT
from nightcat.ui.widgets.action_buttons import ActionButtons
from nightcat.ui.widgets.menu import Menu
from nightcat.ui.widgets.stick import Pad, Stick

BLINK_SECONDS = 0.45


class SceneFade(Layer):
    def draw(self) -> None:
        sprite = Sprite(self)
        sprite.cover(Backdrop(NIGHT))
        sprite.fade(1)


class Interface:
    def __init__(self, canvas: Canvas, shell: Shell, held: HeldButtons | None = None) -> None:
        self.canvas = canvas
        self.hud: Hud | None = None
        self.menu: Menu | None = None
        self.stick: Pad = Stick(canvas)
        self._make_pad: Callable[[Canvas], Pad] = Stick
        self._steering = 0
        """The pointer that last took hold of the stick."""
        self._held = held or HeldButtons(canvas.settings)
        self.buttons = ActionButtons(canvas, self._held)
        self.corner = CornerButtons(canvas, shell)
        self.replay_bar = ReplayBar(canvas)
        self.notice = Notice(canvas)
        self._shell = shell
        self._pointing = True
        self._leaving: list[Menu] = []
        self._scene_fade = SceneFade(canvas, Depth.SCENE_FADE)
        self._blink = Pulse(BLINK_SECONDS)

    def use_pad(self, make_pad: Callable[[Canvas], Pad]) -> None:
        if make_pad is not self._make_pad:
            self.stick.destroy()
            self.stick, self._make_pad = make_pad(self.canvas), make_pad

    def follow_replay(self, playback: Playback | None) -> None:
        if playback is not self.replay_bar.playback:
            self.replay_bar.playback = playback
            self.canvas.watching = playback is not None
            self.canvas.redraw()

    def use_keys(self, *, gamepad: bool = False) -> None:
        """A key or a gamepad has been used: the pointer's controls fade, until it moves again."""
        self._pointing = False
        self.canvas.device = Device.GAMEPAD if gamepad else Device.KEYBOARD

    def show_hud(self, hud: Hud | None) -> None:
        """Each run has a new one, so this is also where its buttons are set out."""
        if self.hud:
            self.hud.destroy()
        self.hud = hud
        self._held.begin(self._shell.config.mode.buttons, self._shell.config.setup)
        self.buttons.redraw()

    def open(self, menu: Menu | None) -> None:
        """Fade this menu in, and the last one out. With None, the game has the controls."""
        if menu:
            self.stick.let_go()
            self._held.let_go()
        if menu and self.menu and type(menu) is type(self.menu):
            menu.take_over(self.menu)
        elif self.menu:
            self._leaving.append(self.menu)
        self.menu = menu
        self.corner.release(None)

    def blink(self) -> None:
        """Hide a jump of the camera, by fading the scene in."""
        self._blink.fire()

    def react(self, events: Sequence[Event]) -> None:
        if self.hud and events:
            self.hud.react(events)

    def update(self, dt: float, game_dt: float | None = None) -> None:
        self._scene_fade.fade(1 - smooth(self._blink.advance(dt)))
        if self.hud:
            self.hud.update(dt, game_dt, wanted=not (self.menu and self.menu.hides_hud))
        if self.menu:
            self.menu.update(dt)
        for menu in list(self._leaving):
            menu.update(dt, wanted=False)
            if not menu.opacity:
                self._leaving.remove(menu)
                menu.destroy()
        self.corner.update(dt, wanted=self._pointing and self.menu is None)
        self.stick.update(dt, wanted=self._stick_offered and (self._pointing or self.stick.held))
        self.buttons.update(
            dt, wanted=self._buttons_offered and (self._pointing or self.stick.held)
        )
        self.replay_bar.update(wanted=self.menu is None)
        self.notice.update(dt)

    def press_key(self, key: str) -> bool:
        """False if the menu has no use for it."""
        if (menu := self.menu) is None:
            return False
        if menu.take_key(key):
            return True
        if key in ACCEPT_KEYS:
            menu.activate()
        elif key in BACK_KEYS:
            menu.back()
        elif key == "tab":
            menu.cycle()
        elif direction := self.canvas.bindings.menu_directions().get(key):
            menu.steer(direction)
        else:
            return False
        return True

    def focus(self, sprite: int) -> bool:
        """For a back end whose buttons take the focus themselves. False if it is out of use."""
        menu = self.menu or self.corner
        for index, button in enumerate(menu.buttons):
            if button.sprite.id == sprite:
                menu.move_focus(index)
                return True
        return False

    def activate(self, sprite: int) -> None:
        """Press a button with no pointer, as a screen reader does."""
        if self.focus(sprite):
            (self.menu or self.corner).activate()

    def point(self, at: Point | None, pointer: int = 0) -> None:
        """With several fingers down, each keeps one number from its `press` to its `release`."""
        self._pointing |= at is not None
        if self._steers(pointer):
            if at:
                self.stick.drag(at)
        elif not self._held.is_holding(pointer):
            (self.menu or self.corner).point(at)

    def press(self, at: Point, pointer: int = 0) -> None:
        self.notice.dismiss()
        self._pointing, self.canvas.device = True, Device.POINTER
        if self._stick_offered and self.stick.rect.holds(at):
            if self.menu:
                self._shell.restart()
            self._steering = pointer
            self.stick.drag(at)
        elif not (self._buttons_offered and self.buttons.press(at, pointer)):
            (self.menu or self.corner).press(at)

    def release(self, at: Point | None, pointer: int = 0) -> None:
        if self._steers(pointer):
            self.stick.let_go()
        elif self._held.is_holding(pointer):
            self._held.release(pointer)
        else:
            (self.menu or self.corner).release(at)

    def release_all(self) -> None:
        self.stick.let_go()
        self._held.let_go()
        (self.menu or self.corner).release(None)

    def _steers(self, pointer: int) -> bool:
        return self.stick.held and pointer == self._steering

    @property
    def _buttons_offered(self) -> bool:
        return self.menu is None and self._stick_offered

    @property
    def _stick_offered(self) -> bool:
        setup = self._shell.config.setup
        steered = setup.players > setup.ai and not self._shell.watching
        wanted = steered and self.canvas.settings.stick and self.stick.offered
        return wanted and (self.menu is None or self.menu.stick_starts)
