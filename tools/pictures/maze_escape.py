"""The pictures in docs/maze-escape.md: frames of bot runs, found by what is happening in them."""

import io
from collections.abc import Callable
from functools import partial
from itertools import combinations
from pathlib import Path

from nightcat.commands.options import Choice, choose
from nightcat.offscreen import BotRun
from nightcat.sim.core import Outcome, ticks_in
from nightcat.sim.maze_escape import MODE, Aim, Kind, MazeEscapeGame, Status

FOLDER = Path("docs/pictures")
MOST_BYTES = 115_000
SEEDS = range(1, 200)
LONGEST_SECONDS = 45

Scene = Callable[[MazeEscapeGame], object]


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
    "won": lambda game: game.outcome is Outcome.WON,
    "lost": lambda game: game.outcome is Outcome.LOST,
}


def team(seed: int) -> Choice:
    return choose(mode="maze-escape", seed=seed, players=3, ai=1)


def first_with(scene: Scene, _current: Choice) -> Choice:
    for choice in map(team, SEEDS):
        game = MazeEscapeGame(choice.setup)
        bots = [MODE.new_bot("careful", game, each.slot) for each in game.players if not each.ai]
        while game.outcome is None and game.seconds < LONGEST_SECONDS:
            game.step([bot.command() for bot in bots])
            if scene(game):
                return choice
    raise LookupError("No bot run has that scene.")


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
            run.app.choose(partial(first_with, scene))
            run.advance_until(scene)
            if run.game.outcome:
                run.settle()
            save(run, name)


if __name__ == "__main__":
    main()
