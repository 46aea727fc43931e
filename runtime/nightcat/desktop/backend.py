"""Puts the desktop's back end together."""

from functools import partial

from direct.showbase.ShowBase import ShowBase

from nightcat.app.backend import Backend
from nightcat.desktop.interface.output import PandaInterface
from nightcat.desktop.renderer.renderer import PandaRenderer
from nightcat.desktop.sound import PandaSound
from nightcat.desktop.window import PandaDisplay


def desktop_backend(base: ShowBase, windowed_size: tuple[int, int] | None = None) -> Backend:
    """`windowed_size` is for a window that has been resized, and may not yet say so."""
    return Backend(
        PandaDisplay(base, windowed_size),
        PandaRenderer(base),
        PandaSound(base.sfxManagerList[0]),
        partial(PandaInterface, base.render2d),
    )
