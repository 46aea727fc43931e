"""Something that moves through the maze, lit by where it stands and seen through walls."""

from collections.abc import Sequence
from dataclasses import replace

from nightcat.scene.backend import Anchor, Model, Sprites
from nightcat.scene.figures.looks import DARKEST_MOON, look_of
from nightcat.scene.sprites import Sprite
from nightcat.scene.vectors import rotation
from nightcat.scene.world import World
from nightcat_maze.space import to_z_up


class Figure:
    def __init__(self, world: World, name: str, *, solid: bool = True) -> None:
        """Unless it is `solid` it has no shadow, and no silhouette behind walls."""
        self._world = world
        self.asset = world.context.model(name)
        look = look_of(world.context.assets, name)
        if not solid:
            look = replace(look, silhouette=None, contact_radius=0, moon_shadow=False)
        self.model = Model(self.asset.file, look, look.glow)
        self._sprites: list[Sprites] = []
        world.scene.models.append(self.model)

    def place(self, x: float, z: float, height: float = 0) -> None:
        model = self.model
        model.position, model.ground = to_z_up(x, z, height), to_z_up(x, z)
        moon, candles, gate = self._world.scenery.light_at(x, z)
        least = DARKEST_MOON * self._world.atmosphere.moonlit
        model.light = least + (1 - least) * moon, candles, gate

    def lift(self, height: float) -> None:
        """Cheaper than `place`, for something that only bobs."""
        x, y, _ = self.model.position
        self.model.position = x, y, height

    def turn(self, heading: float, lean: float = 0, sway: float = 0) -> None:
        self.model.rotation = rotation(heading, lean, sway)

    def add_sprites(
        self,
        sprites: Sequence[Sprite],
        bone: str | None = None,
        *,
        fogged: bool = True,
        through_walls: bool = False,
    ) -> Sprites:
        """They show and go with it. They stay where it now is, unless they follow a bone."""
        added = self._world.add_sprites(
            sprites, self.model.position, fogged=fogged, through_walls=through_walls
        )
        added.anchor = Anchor(self.model, bone) if bone else None
        self._sprites.append(added)
        return added

    def set_visible(self, visible: bool) -> None:
        self.model.visible = visible
        for sprites in self._sprites:
            sprites.visible = visible

    def destroy(self) -> None:
        self._world.scene.models.remove(self.model)
        for sprites in self._sprites:
            self._world.scene.sprites.remove(sprites)
