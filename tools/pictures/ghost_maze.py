"""The pictures in docs/ghost-maze.md: frames of bot runs, found by what is happening in them."""

from pathlib import Path

from _scenes import ENDINGS, Scene, play_to

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.games.ghost_maze.sim import GhostMazeGame
from nightcat.sim.core import ticks_in

FOLDER = Path("docs/pictures")
QUALITY = 88
"""Dark frames are small, and band at less."""
SEEDS = range(1, 200)


def blinky_within(game: GhostMazeGame, least: float, most: float) -> bool:
    blinky = game.blinky
    return blinky.present and least < blinky.distance_to(game.player.x, game.player.z) < most


def by_inky(game: GhostMazeGame, within: float) -> bool:
    return game.player.distance_to(*game.inkies[0]) < within


def well_lit(game: GhostMazeGame) -> bool:
    """The next blackout is so soon that the last one must be long past."""
    return game.blackouts.due_ticks < ticks_in(10)


def sign(game: GhostMazeGame) -> bool:
    """The one at the chapel's west door has just been typed out."""
    entering = by_inky(game, 10) and game.player.x < game.inkies[0][0] - 8
    return entering and game.health > 5 and well_lit(game) and blinky_within(game, 5, 7)


def blackout(game: GhostMazeGame) -> bool:
    leaving = by_inky(game, 12) and not by_inky(game, 8) and game.player.x > game.inkies[0][0]
    return leaving and game.health > 5 and game.blackouts.dark_ticks == 1


def apparition(game: GhostMazeGame) -> bool:
    above = game.blinky.z < game.player.z - 4
    return game.health > 5 and game.blinky.still_ticks == 30 and above and game.reading is None


def low(game: GhostMazeGame) -> bool:
    return game.health == 1 and well_lit(game) and blinky_within(game, 4, 5)


SCENES: dict[str, Scene] = {
    "sign": sign,
    "blackout": blackout,
    "apparition": apparition,
    "low": low,
    **ENDINGS,
}
ASSISTED = "low"
"""The scene that shows captions and pips."""


def save(run: BotRun, name: str) -> None:
    run.capture().save(FOLDER / f"ghost-maze-{name}.webp", quality=QUALITY)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with BotRun(choose("ghost-maze"), quality="high") as run:
        save(run, "title")
        for name, scene in SCENES.items():
            run.app.settings.captions = run.app.settings.health_pips = name == ASSISTED
            play_to(run, scene, (choose("ghost-maze", seed=seed) for seed in SEEDS))
            save(run, name)


if __name__ == "__main__":
    main()
