"""The pictures in docs/maze-escape.md: frames of bot runs, found by what is happening in them."""

import io
from itertools import combinations
from pathlib import Path

from _scenes import ENDINGS, Scene, play_to

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.games.maze_escape.sim import Aim, Kind, MazeEscapeGame, Status
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import ticks_in

FOLDER = Path("docs/pictures")
MOST_BYTES = 115_000
SEEDS = range(1, 200)
LONGEST_SECONDS = 45


def busy(game: MazeEscapeGame) -> bool:
    helped = [player for player in game.players if max(player.effect_ticks) > ticks_in(2)]
    if len(helped) < 2 or not any(hole.frozen_ticks for hole in game.holes):
        return False
    pieces = [*game.players, *(hole for hole in game.holes if hole.present)]
    apart = all(one.distance_to(other.x, other.z) > 6 for one, other in combinations(pieces, 2))
    settled = all(hole.frozen_ticks < ticks_in(4) for hole in game.holes)
    return apart and settled and game.players_who_are(Status.ACTIVE) == game.players


def split(game: MazeEscapeGame) -> bool:
    armed = game.exit_open and any(each.ticks_of(Kind.SWORD) > ticks_in(2) for each in game.players)
    return armed and any(hole.uncuttable_ticks == ticks_in(1.2) for hole in game.holes)


def rescue(game: MazeEscapeGame) -> bool:
    tile_at = game.grid.tile_at
    return any(
        helper.aim is Aim.RESCUE
        and game.routes.around(tile_at(fallen.x, fallen.z)).steps[tile_at(helper.x, helper.z)] == 3
        for fallen in game.players_who_are(Status.FALLEN)
        for helper in game.players_who_are(Status.ACTIVE)
        if all(hole.distance_to(fallen.x, fallen.z) > 5 for hole in game.holes if hole.present)
    )


SCENES: dict[str, Scene] = {
    "play": busy,
    "split": split,
    "rescue": rescue,
    **ENDINGS,
}


def team(seed: int) -> RunConfig:
    return choose(mode="maze-escape", seed=seed, players=3, ai=1)


def save(run: BotRun, name: str) -> None:
    frame = run.capture()
    for quality in range(88, 0, -8):
        picture = io.BytesIO()
        frame.save(picture, "WEBP", quality=quality)
        if picture.tell() <= MOST_BYTES:
            break
    (FOLDER / f"maze-escape-{name}.webp").write_bytes(picture.getvalue())


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with BotRun(team(4)) as run:
        save(run, "setup")
        for name, scene in SCENES.items():
            play_to(run, scene, map(team, SEEDS), LONGEST_SECONDS)
            save(run, name)


if __name__ == "__main__":
    main()
