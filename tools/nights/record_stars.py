"""Records the bot runs that prove each star can be won. Run it after changing a night or a rule."""

from pathlib import Path

from nightcat.games.nine_lives.sim import MODE, NineLivesGame, Star
from nightcat.games.nine_lives.sim.bots import CarefulBot
from nightcat.games.nine_lives.sim.mode import CAMPAIGN
from nightcat.session.replay.file import SUFFIX, encode
from nightcat.session.replay.recorder import Recorder
from nightcat.sim.core import Setup
from nightcat_maze.files import load_level

FOLDER = Path("tests/runtime/games/nine_lives/stars")
SEEDS = range(1, 200)
LONGEST_SECONDS = 240


def record(name: str) -> None:
    """Keeps each run that wins a star that no earlier one did."""
    missing = set(Star)
    for seed in SEEDS:
        game = NineLivesGame(Setup(load_level(name), seed))
        bot = CarefulBot(game, golden=Star.GOLDEN_FISH in missing)
        recorder = Recorder(MODE, game, generated=False)
        while game.outcome is None and game.seconds < LONGEST_SECONDS:
            recorder.step([bot.command()])
        if Star.GOLDEN_FISH in game.stars or (
            Star.GOLDEN_FISH not in missing and missing & game.stars
        ):
            (FOLDER / f"{name}-seed-{seed}{SUFFIX}").write_bytes(encode(recorder.finish()))
            missing -= game.stars
        if not missing:
            return
    raise SystemExit(f"No bot run of {name} won: {', '.join(missing)}.")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob(f"*{SUFFIX}"):
        old.unlink()
    for night in CAMPAIGN.levels:
        record(night)
