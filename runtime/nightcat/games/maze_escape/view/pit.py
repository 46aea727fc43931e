"""The pit that a fallen player is stuck in: black, with a rim of the player's colour."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import CardMaker, NodePath, TransparencyAttrib

from nightcat.desktop.renderer.shaders import data_texture

RADIUS = 2.0
DEPTH = 1.25
"""Below its parent. The ghost's hem is lower still, so it seems sunk to the waist."""
TEXELS = 64


def add_pit(parent: NodePath, colour: Sequence[float]) -> NodePath:
    across = np.linspace(-1, 1, TEXELS)
    away = np.hypot(across, across[:, np.newaxis])[..., np.newaxis]
    rim = np.clip((away - 0.72) / 0.16, 0, 1) ** 2 * np.array(colour)
    texels = np.concatenate([rim, np.clip((1 - away) / 0.05, 0, 1)], axis=2)
    card = CardMaker("pit")
    card.set_frame(-RADIUS, RADIUS, -RADIUS, RADIUS)
    pit = parent.attach_new_node(card.generate())
    pit.set_pos_hpr((0, 0, -DEPTH), (0, -90, 0))
    pit.set_texture(data_texture((255 * texels).astype(np.uint8)))
    pit.set_transparency(TransparencyAttrib.M_alpha)
    return pit
