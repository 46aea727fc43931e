"""What reaches a cat's eyes and ears. It is all that a cat's mind is ever given."""

from collections.abc import Sequence
from typing import NamedTuple

from nightcat.games.nine_lives.sim.cats import HARMLESS, Cat, CatState, Phase
from nightcat.games.nine_lives.sim.sight import in_gaze
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.sim.things import Yarn
from nightcat.sim.core import Point
from nightcat_maze.space import CELL_SIZE
from nightcat_maze.stealth import CatKind


class Glimpse(NamedTuple):
    """Where the ghost is, and how far it has just moved."""

    x: float
    z: float
    east: float
    south: float


class Noise(NamedTuple):
    """It carries through walls, for `reach` units."""

    x: float
    z: float
    reach: float


class Sensed(NamedTuple):
    ghost: Glimpse | None = None
    noise: Point | None = None
    call: Glimpse | None = None
    """What a hunting cat sees, which its yowl tells an ambusher."""
    yarn: Yarn | None = None


NOTHING = Sensed()


def sense(game: NineLivesSnapshot, noises: Sequence[Noise]) -> list[Sensed]:
    """For each cat, in this tick."""
    player, rules = game.player, game.rules
    glimpse = Glimpse(
        player.x, player.z, player.x - player.previous_x, player.z - player.previous_z
    )
    glow = 0.0 if game.shaded else rules.glow_cells * CELL_SIZE
    visible = game.visible
    seeing = [cat for cat in game.cats if _sees_ghost(game, cat, glow, visible=visible)]
    lively = [yarn for yarn in game.yarn if yarn.lively_ticks]
    listener = game.night_cat if not game.shaded and game.phase is Phase.FURIOUS else None
    if not (seeing or noises or lively or listener):
        return [NOTHING] * len(game.cats)
    hunters = [cat for cat in seeing if cat.state is CatState.HUNTING]
    lantern = Noise(player.x, player.z, rules.night_cat_hearing_cells * CELL_SIZE)

    def sensed_by(cat: Cat) -> Sensed:
        sounds = [*noises, lantern] if cat is listener else noises
        heard = [(x, z) for x, z, reach in sounds if cat.distance_to(x, z) <= reach]
        called = cat.kind is CatKind.AMBUSHER and any(
            cat.distance_to(hunter.x, hunter.z) <= rules.ambusher_hearing_cells * CELL_SIZE
            for hunter in hunters
            if hunter is not cat
        )
        return Sensed(
            glimpse if cat in seeing else None,
            heard[0] if heard else None,
            glimpse if called else None,
            next((yarn for yarn in lively if _sees_yarn(game, cat, yarn)), None),
        )

    return [NOTHING if cat.state in HARMLESS else sensed_by(cat) for cat in game.cats]


def _sees_ghost(game: NineLivesSnapshot, cat: Cat, glow: float, *, visible: bool) -> bool:
    """A bare lantern's glow is noticed from any side, and through closed eyes."""
    if cat.state in HARMLESS:
        return False
    sight = 0.0 if cat.state is CatState.SLEEPING else game.sight_of(cat, visible=visible)
    return _sees(game, cat, game.player.x, game.player.z, sight, glow)


def _sees_yarn(game: NineLivesSnapshot, cat: Cat, yarn: Yarn) -> bool:
    sight, beside = game.sight_of(cat, visible=True), game.rules.glow_cells * CELL_SIZE
    return cat.state is not CatState.SLEEPING and _sees(game, cat, yarn.x, yarn.z, sight, beside)


def _sees(
    game: NineLivesSnapshot, cat: Cat, x: float, z: float, ahead: float, around: float
) -> bool:
    if cat.distance_to(x, z) > max(ahead, around):
        return False
    looking = in_gaze(cat.facing_x, cat.facing_z, x - cat.x, z - cat.z, game.rules.gaze_spread)
    reach = max(ahead, around) if looking else around
    return reach > 0 and game.sight.clear(cat, x, z, reach)
